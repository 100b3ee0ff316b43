title: "Variant: when in doubt, retreat"
about: >
  Some courses use a real order in place of ⊥. The commander sends attack to p2 alone. p3
  and p4 take its silence for retreat, repeat that like any order, and carry the vote.
algorithm: byzantine
processes: 4
value: attack
default: retreat
traitors:
  p1: {p2: attack, all: silent}
expect:
  decisions: {p2: retreat, p3: retreat, p4: retreat}
  agreement: holds
  messages: 7
