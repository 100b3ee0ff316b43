title: A crash splits a basic multicast
about: >
  p1 crashes after it has sent to p2 and before it has sent to p3. One correct process
  delivers the message and the other never hears of it.
algorithm: basic-multicast
processes: 3
script:
  - {multicast: p1, value: hello}
crashes:
  - {process: p1, at: 0, reaches: [p2]}
expect:
  delivered: {p1: [], p2: [hello], p3: []}
  agreement: violated
  messages: 1
