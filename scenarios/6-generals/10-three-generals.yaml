title: Three generals, one traitor
about: >
  The loyal commander p1 orders v, but p3 tells p2 that the order was u. Read 3:1:u as "3
  says 1 says u". p2 has one word against another, and cannot tell who is lying. Then run
  three-generals-commander.
algorithm: byzantine
processes: 3
value: v
traitors:
  p3: {p2: u}
expect:
  heard.p2: ["1:v", "3:1:u"]
  decisions: {p2: ⊥}
  termination: holds
  agreement: holds
  integrity: violated
  messages: 4
