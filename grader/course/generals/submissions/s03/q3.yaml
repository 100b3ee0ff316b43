traitors:
  p5: {p3: retreat}
  p6: {p3: retreat}
