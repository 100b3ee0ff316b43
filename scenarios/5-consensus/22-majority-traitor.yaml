title: One traitor splits the majority
about: >
  p1 and p2 propose different things, so p3 has the casting vote. It tells each of them
  what it wants to hear, and they decide differently.
algorithm: majority-consensus
processes: 3
proposals: [attack, retreat, attack]
traitors:
  p3: {p1: attack, p2: retreat}
expect:
  decisions: {p1: attack, p2: retreat}
  agreement: violated
  messages: 6
