# In round 2 both traitors lie to everyone, so each loyal lieutenant has three votes for attack and
# two against. In round 3 they lie to the victim alone, and tie its votes on the other loyal chains.
any_of:
  - traitors:
      p5: {p2: retreat, p3: [5:1:retreat], p4: [5:1:retreat]}
      p6: {p2: retreat, p3: [6:1:retreat], p4: [6:1:retreat]}
  - traitors:
      p5: {p3: retreat, p2: [5:1:retreat], p4: [5:1:retreat]}
      p6: {p3: retreat, p2: [6:1:retreat], p4: [6:1:retreat]}
  - traitors:
      p5: {p4: retreat, p2: [5:1:retreat], p3: [5:1:retreat]}
      p6: {p4: retreat, p2: [6:1:retreat], p3: [6:1:retreat]}
