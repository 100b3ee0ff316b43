period: 7
timeout: 12
