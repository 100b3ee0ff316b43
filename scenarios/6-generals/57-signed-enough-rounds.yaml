title: One more round defeats the two traitors
about: >
  This is the plot of signed-collusion, with f = 2. In round 3, p3 passes u on to p4. Four
  generals survive two traitors, where oral messages would need seven.
algorithm: byzantine-signed
processes: 4
value: v
faults: 2
traitors:
  p1: {}
  p2: {p3: u}
expect:
  decisions: {p3: ⊥, p4: ⊥}
  agreement: holds
  messages: 10
