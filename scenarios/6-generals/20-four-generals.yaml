title: Four generals outvote a lying lieutenant
about: >
  p3 tells p2 that the order was u, and p4 that it was w. Each loyal lieutenant still has
  two true reports against one lie. Channels are private, so p3 can lie about what it
  heard but cannot forge a message from someone else.
algorithm: byzantine
processes: 4
value: v
traitors:
  p3: {p2: u, p4: w}
expect:
  heard.p2: ["1:v", "3:1:u", "4:1:v"]
  decisions: {p2: v, p4: v}
  agreement: holds
  integrity: holds
  messages: 9
