title: With no failures, consensus is easy
about: >
  Everyone tells everyone its proposal. All three then hold the same three values and
  apply the same function, so they must decide alike.
algorithm: majority-consensus
processes: 3
proposals: [proceed, proceed, abort]
expect:
  decisions: {p1: proceed, p2: proceed, p3: proceed}
  termination: holds
  agreement: holds
  integrity: holds
  messages: 6
