title: Any crash blocks the agreed numbers
about: >
  p3 has nothing to send, but p1 needs its proposal. In place of one process that must not
  fail, there are now N.
algorithm: isis-multicast
processes: 3
script:
  - {multicast: p1, value: hello}
crashes:
  - {process: p3, at: 0}
expect:
  validity: violated
  sent: {data: 3, propose: 2, agree: 0}
