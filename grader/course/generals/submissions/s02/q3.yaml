traitors:
  p5: {p3: [5:2:1:retreat, 5:4:1:retreat], p2: [5:1:retreat], p4: [5:1:retreat]}
  p6: {p3: [6:2:1:retreat, 6:4:1:retreat]}
