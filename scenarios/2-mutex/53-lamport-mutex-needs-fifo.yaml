title: Lamport's algorithm needs links that keep order
about: >
  p1's reply overtakes its own earlier request. p2 takes the reply to mean that nothing
  earlier is on its way, finds itself first in its queue, and enters while p1 is inside.
algorithm: lamport-mutex
processes: 2
network:
  fifo: false
  links:
    - {from: p1, to: p2, type: request, delay: 3}
script:
  - {request: all, hold: 3}
expect:
  entry_times: [1, 2]
  ME1: violated
  messages: 6
