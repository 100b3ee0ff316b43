crashes:
  - {process: p3, round: 1, reaches: [p2]}
  - {process: p2, round: 2, reaches: [p5]
  - {process: p5, round: 3, reaches: [p1]}
