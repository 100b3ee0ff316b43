title: Everyone begins, with ids rising
about: >
  Every id but the largest meets a larger participant after one hop, and is discarded.
  Five elections cost no more than the worst single one, 3N−1.
algorithm: ring-election
processes: 5
ids: ascending
script:
  - {elect: all}
expect:
  coordinator: p5
  messages: 14
