traitors:
  p3: {p4: retreat}
