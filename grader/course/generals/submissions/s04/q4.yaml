traitors:
  p2: {p3: retreat}
  p3: {p5: [3:2:1:silent]}
