title: Three cannot agree on a vector
about: >
  Interactive consistency needs N ≥ 3f + 1, as the generals do. p3 says x in every
  message, so p1 and p2 each have one word against another about the other's value.
algorithm: interactive-consistency
processes: 3
proposals: [a, b, c]
traitors:
  p3: {all: x}
expect:
  decisions: {p1: [a, ⊥, x], p2: [⊥, b, x]}
  agreement: violated
  integrity: violated
  messages: 12
