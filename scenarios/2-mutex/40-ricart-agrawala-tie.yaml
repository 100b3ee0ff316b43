title: Ids break a tie between timestamps
about: >
  All three ask with timestamp 1, so the smaller id wins: p2 has id 1, p3 has id 2 and p1
  has id 3. Every entry still costs exactly 2(N−1) messages.
algorithm: ricart-agrawala
processes: 3
ids: [3, 1, 2]
script:
  - {request: all}
expect:
  entry_order: [p2, p3, p1]
  sync_delay: [1, 1]
  throughput: 1/2
  messages: 12
