title: With signatures, three generals are enough
about: >
  This is the lie of three-generals: p3 tells p2 that the order was u. But p3 cannot make
  p1's signature on u, so p2 sees the forgery and obeys v.
algorithm: byzantine-signed
processes: 3
value: v
traitors:
  p3: {p2: u}
expect:
  state.p2.orders: [v]
  decisions: {p2: v}
  integrity: holds
  messages: 4
