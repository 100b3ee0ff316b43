title: "The smallest voting sets: a projective plane"
about: >
  With N = K(K−1) + 1 = 13, sets of K = 4 can be chosen so that any two share exactly one
  voter. An entry costs 12 messages, where Ricart–Agrawala needs 24.
algorithm: maekawa
processes: 13
voting_sets: projective
script:
  - {request: p1}
expect:
  sets.intersect: holds
  sets.size: 4
  sets.load: 4
  messages: 12
