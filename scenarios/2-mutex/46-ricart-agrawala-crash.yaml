title: Any one crash blocks everyone
about: >
  p3 never wanted to enter, but p1 needs its reply all the same. Where the central server
  has one point of failure, this algorithm has N.
algorithm: ricart-agrawala
processes: 3
script:
  - {request: p1}
crashes:
  - {process: p3, at: 0}
expect:
  state.p1.awaiting: [p3]
  waiting: [p1]
  ME2: violated
  messages: 3
