title: Half is not a majority
algorithm: byzantine
processes: 5
value: attack
network: {delay: 2}
traitors:
  p1: {p2: attack, p3: attack, p4: wait, p5: retreat}
expect: {decisions: {p2: bottom, p3: bottom, p4: bottom, p5: bottom}}
