title: No majority is still an agreement
about: >
  Two of the four propose a, and that is not more than half. Everyone decides the special
  value ⊥, and so they agree.
algorithm: majority-consensus
processes: 4
proposals: [a, a, b, c]
expect:
  decisions: {p1: ⊥, p2: ⊥, p3: ⊥, p4: ⊥}
  agreement: holds
  messages: 12
