title: A silent traitor cannot block the others
about: >
  p3 sends nothing at all. The system is synchronous, so when the round ends the others
  know that its message is missing. They count it as ⊥ and outvote it.
algorithm: byzantine
processes: 4
value: v
traitors:
  p3: silent
expect:
  heard.p2: ["1:v", "4:1:v"]
  decisions: {p2: v, p4: v}
  termination: holds
  integrity: holds
  messages: 7
