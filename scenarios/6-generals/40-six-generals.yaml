title: Six generals cannot survive two traitors
about: >
  p5 and p6 say u in every message. Watch the inner majorities: "for 3:1" is the vote on
  what p3 says that p1 said. For a loyal lieutenant, the vote is two against two, so even
  true reports turn into ⊥. Try --as p2 for a shorter trace.
algorithm: byzantine
processes: 6
value: v
traitors:
  p5: {all: u}
  p6: {all: u}
expect:
  decisions: {p2: ⊥, p3: ⊥, p4: ⊥}
  integrity: violated
  messages: 85
