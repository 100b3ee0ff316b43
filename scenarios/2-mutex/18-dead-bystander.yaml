title: The one crash that the server survives
about: >
  p3 crashes while it neither holds nor awaits the token, and nobody notices. This is the
  only kind of crash that the central server tolerates: compare dead-server and
  dead-holder.
algorithm: central-server
processes: 3
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: p2}
crashes:
  - {process: p3, at: 3}
expect:
  entry_order: [p1, p2]
  ME2: holds
  assumptions: holds
  messages: 6
