crashes:
  - {process: p4, round: 1, reaches: [p5]}
  - {process: p5, round: 2, reaches: [p1]}
  - {process: p1, round: 3, reaches: [p3]}
