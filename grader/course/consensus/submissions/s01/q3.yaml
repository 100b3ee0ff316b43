crashes:
  - {process: p5, round: 1, reaches: [p3]}
  - {process: p3, round: 2, reaches: [p1]}
  - {process: p1, round: 3, reaches: [p2]}
