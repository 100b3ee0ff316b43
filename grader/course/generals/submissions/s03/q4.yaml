traitors:
  p1: {p5: retreat}
