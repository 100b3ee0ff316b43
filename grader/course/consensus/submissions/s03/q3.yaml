crashes:
  - {process: p4, round: 1, reaches: [p1]}
  - {process: p1, round: 1, reaches: [p5]}
  - {process: p5, round: 1, reaches: [p3]}
