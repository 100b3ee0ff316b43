title: The lieutenants agree, whatever each was told
algorithm: byzantine
processes: 4
value: attack
traitors:
  p1: {p2: attack, p3: retreat, p4: retreat}
expect: {decisions: {p2: retreat, p3: retreat, p4: retreat}}
