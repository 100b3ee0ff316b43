period:5
timeout: 7
