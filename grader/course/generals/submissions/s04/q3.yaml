traitors:
  p5: {p2:retreat}
  p6: {p2:retreat}
