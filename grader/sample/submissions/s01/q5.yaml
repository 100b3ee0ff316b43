algorithm: byzantine
processes: 3
value: v
traitors:
  p3: {p2: u}
