title: Four generals agree despite a lying commander
about: >
  The commander gives three different orders. The lieutenants repeat them honestly, so all
  three hold the same values. None has a majority, and all decide ⊥: they agree, which is
  all that is asked.
algorithm: byzantine
processes: 4
value: v
traitors:
  p1: {p2: u, p3: w, p4: v}
expect:
  decisions: {p2: ⊥, p3: ⊥, p4: ⊥}
  agreement: holds
  integrity: holds
  messages: 9
