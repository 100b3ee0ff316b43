title: Two loyal voices outvote a liar
algorithm: byzantine
processes: 4
value: attack
traitors:
  p2: retreat
expect: {decisions: {p3: attack, p4: attack}, messages: 9}
