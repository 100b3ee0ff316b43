title: "Variant: the most frequent value wins"
about: >
  Some courses take "majority" to mean the value that occurs most often. The proposals of
  no-majority then give a. Any function will do, such as minimum or maximum, so long as
  all apply the same one.
algorithm: majority-consensus
processes: 4
proposals: [a, a, b, c]
decide: plurality
expect:
  decisions: {p1: a, p2: a, p3: a, p4: a}
  agreement: holds
