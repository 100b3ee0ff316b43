title: Two traitors need a majority of majorities
algorithm: byzantine
processes: 7
value: attack
traitors:
  p3: retreat
  p6: retreat
expect: {decisions: {p2: attack, p4: attack, p5: attack, p7: attack}, messages: 156}
