title: Without the sequencer nothing is delivered
about: >
  The message reaches both live processes, but nobody gives it a number, so it stays in
  their hold-back queues for ever.
algorithm: sequencer-multicast
processes: 3
sequencer: p3
script:
  - {multicast: p1, value: hello}
crashes:
  - {process: p3, at: 0}
expect:
  delivered: {p1: [], p2: [], p3: []}
  validity: violated
  messages: 3
