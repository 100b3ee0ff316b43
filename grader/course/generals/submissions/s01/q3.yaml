traitors:
  p5: {p4: [5:2:1:retreat, 5:3:1:retreat], p3: [5:1:retreat]}
  p6: {p4: [6:2:1:retreat, 6:3:1:retreat, 6:5:1:retreat]}
