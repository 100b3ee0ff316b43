title: A late message is as bad as a lie
about: >
  There is one traitor among four, which should be safe. But loyal p4's report misses the
  end of the round at p2, and counts as ⊥. With the lie, that is two bad values out of
  three.
algorithm: byzantine
processes: 4
value: v
round_length: 1
network:
  links:
    - {from: p4, to: p2, delay: 2}
traitors:
  p3: {all: u}
expect:
  decisions: {p2: ⊥, p4: v}
  agreement: violated
  integrity: violated
