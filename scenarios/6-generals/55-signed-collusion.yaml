title: Two traitors sign for each other
about: >
  The commander lends p2 its signature, so 2:1:u is no forgery. p2 shows it to p3 alone,
  in the last round, when it is too late to pass on. Two rounds allow for only one
  traitor.
algorithm: byzantine-signed
processes: 4
value: v
faults: 1
traitors:
  p1: {}
  p2: {p3: u}
expect:
  decisions: {p3: ⊥, p4: v}
  agreement: violated
  messages: 9
