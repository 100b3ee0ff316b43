period: 6
timeout: 7
