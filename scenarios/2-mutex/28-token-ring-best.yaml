title: The ring is at its best when everyone asks
about: >
  Every hop of the token lets someone in, so an entry costs one message and a handover
  takes one tick. p1 has the token already and does not wait at all.
algorithm: token-ring
processes: 4
script:
  - {request: all}
expect:
  client_delay: [0, 2, 4, 6]
  sync_delay: [1, 1, 1]
  throughput: 1/2
  messages: 4
