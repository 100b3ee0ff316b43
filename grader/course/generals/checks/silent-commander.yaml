title: A missing order counts as the default, and is repeated
algorithm: byzantine
processes: 4
commander: p3
value: attack
default: retreat
traitors:
  p3: {p1: silent, p4: silent}
expect: {decisions: {p1: retreat, p2: retreat, p4: retreat}, messages: 7}
