title: Three generals, and the commander is the traitor
about: >
  Now p3 is honest, and the commander tells p2 v and p3 u. p2 hears exactly what it heard
  in three-generals: run both with --as p2. A rule that obeys the commander there would
  split the lieutenants here, so no rule is right in both.
algorithm: byzantine
processes: 3
value: v
traitors:
  p1: {p2: v, p3: u}
expect:
  heard.p2: ["1:v", "3:1:u"]
  decisions: {p2: ⊥, p3: ⊥}
  agreement: holds
  integrity: holds
  messages: 4
