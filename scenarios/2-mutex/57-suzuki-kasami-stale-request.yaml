title: The token knows a stale request
about: >
  p2's request reaches p3 long after it was served. p3 has the idle token by then, and the
  token's numbers tell it not to send the token back to a process that no longer wants it.
algorithm: suzuki-kasami
processes: 3
network:
  links:
    - {from: p2, to: p3, type: request, delay: 9}
  fifo: false
script:
  - {at: 0, request: p2}
  - {at: 3, request: p3}
expect:
  entry_times: [2, 5]
  state.p3.has_token: true
  messages: 6
