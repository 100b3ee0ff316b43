traitors:
  p3: {p2: retreat}
  p2: {p4: [2:3:1:silent]}
