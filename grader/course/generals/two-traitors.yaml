algorithm: byzantine
processes: 5
value: attack
faults: 1
traitors:
  p1: {p2: attack, p3: retreat, p4: attack, p5: attack}
  p5: {p2: attack, p3: retreat, p4: retreat}
