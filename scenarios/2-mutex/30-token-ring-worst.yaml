title: Just missing the token costs a whole lap
about: >
  p1 wants to enter twice. It must pass the token on when it leaves, so its second request
  waits for N = 4 hops, although nobody else wants the token.
algorithm: token-ring
processes: 4
script:
  - {request: p1}
  - {request: p1}
expect:
  entry_times: [0, 5]
  client_delay: [0, 4]
  messages: 5
