title: "Variant: the clock ticks only on requesting"
about: >
  Some courses use a sequence number: one more than the highest seen so far. p2 has seen
  p1's 1, so its own request is stamped 2. By default it would be 3.
algorithm: ricart-agrawala
processes: 2
clock_ticks: requests
script:
  - {at: 0, request: p1}
  - {at: 5, request: p2}
expect:
  timestamps: {p1: 1, p2: 2}
  messages: 4
