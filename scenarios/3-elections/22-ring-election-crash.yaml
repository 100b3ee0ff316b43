title: One crash breaks the ring
about: >
  p3 is down, and p2 knows no other way round. The election message is never seen again,
  and nobody is elected.
algorithm: ring-election
processes: 4
script:
  - {elect: p1}
crashes:
  - {process: p3, at: 0}
expect:
  elected: {p1: ⊥, p2: ⊥, p4: ⊥}
  E1: holds
  E2: violated
  messages: 2
