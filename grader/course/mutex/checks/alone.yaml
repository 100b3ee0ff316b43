title: One entry costs 2(N−1) messages
algorithm: ricart-agrawala
processes: 4
script:
  - {request: p2}
expect: {messages: 6, entry_times: [2]}
