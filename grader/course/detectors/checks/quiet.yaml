title: Nobody crashes, so nobody is suspected
algorithm: heartbeat
processes: 3
period: 3
timeout: 4
until: 10
expect: {messages: 24, accuracy: holds}
