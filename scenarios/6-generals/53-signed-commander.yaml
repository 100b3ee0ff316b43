title: A commander that signs two orders is found out
about: >
  p1 signs v for p2 and u for p3. p2 gets the same words as in signed-generals, but this
  time the signature on u is good. Both lieutenants hold proof against the commander, and
  both take the default.
algorithm: byzantine-signed
processes: 3
value: v
traitors:
  p1: {p3: u}
expect:
  state.p2.orders: [u, v]
  decisions: {p2: ⊥, p3: ⊥}
  agreement: holds
  messages: 4
