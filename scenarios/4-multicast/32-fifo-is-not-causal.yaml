title: FIFO lets a reply come before its question
about: >
  p2 replies to what p1 asked, and the reply reaches p3 first. Each message is the first
  from its sender, so FIFO order sees nothing wrong.
algorithm: fifo-multicast
processes: 3
network:
  links:
    - {from: p1, to: p3, delay: 5}
script:
  - {at: 0, multicast: p1, value: ask}
  - {at: 2, multicast: p2, value: reply}
expect:
  delivered.p3: [reply, ask]
  fifo_order: holds
  causal_order: violated
  messages: 6
