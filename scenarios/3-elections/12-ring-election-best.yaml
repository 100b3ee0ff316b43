title: "Best case: the winner begins"
about: >
  The largest id sets out at once. One lap proves that it is the largest and one more
  spreads the news: 2N messages.
algorithm: ring-election
processes: 5
script:
  - {elect: p5}
expect:
  coordinator: p5
  messages: 10
