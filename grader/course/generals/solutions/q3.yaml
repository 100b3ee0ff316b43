# The victim takes a majority of five votes, so three must be spoilt. Both traitors lie to it in
# round 3 about the two loyal lieutenants, which ties those chains. For the third, p5 lies to a
# loyal lieutenant, who repeats the lie, and p6 backs it up.
any_of:
  - traitors:
      p5: {p2: [5:3:1:retreat, 5:4:1:retreat], p3: [5:1:retreat]}
      p6: {p2: [6:3:1:retreat, 6:4:1:retreat, 6:5:1:retreat]}
  - traitors:
      p5: {p3: [5:2:1:retreat, 5:4:1:retreat], p2: [5:1:retreat]}
      p6: {p3: [6:2:1:retreat, 6:4:1:retreat, 6:5:1:retreat]}
  - traitors:
      p5: {p4: [5:2:1:retreat, 5:3:1:retreat], p2: [5:1:retreat]}
      p6: {p4: [6:2:1:retreat, 6:3:1:retreat, 6:5:1:retreat]}
