title: One lost message stops the ring
about: >
  The network loses the token between p2 and p3. Nobody is responsible for it, and nobody
  can tell a lost token from a slow one, so p4 waits for ever.
algorithm: token-ring
processes: 4
network:
  links:
    - {from: p2, to: p3, lose: true}
script:
  - {request: p4}
expect:
  waiting: [p4]
  lost: 1
  ME2: violated
  messages: 2
