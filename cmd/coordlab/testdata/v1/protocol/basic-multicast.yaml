algorithm: basic-multicast
processes: 2
script: {multicast: p1}
expect: {validity: holds}
