period: 6
timeout: 10
