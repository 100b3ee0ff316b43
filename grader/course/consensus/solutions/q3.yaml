# Pass the smallest value down a chain. In each round the only live process that knows it tells one
# other and crashes, and the last tells one survivor.
any_of:
  - crashes:
      - {process: p3, round: 1, reaches: [p2]}
      - {process: p2, round: 2, reaches: [p5]}
      - {process: p5, round: 3, reaches: [p1]}
  - crashes:
      - {process: p4, round: 1, reaches: [p1]}
      - {process: p1, round: 2, reaches: [p5]}
      - {process: p5, round: 3, reaches: [p3]}
  - crashes:
      - {process: p5, round: 1, reaches: [p1]}
      - {process: p1, round: 2, reaches: [p3]}
      - {process: p3, round: 3, reaches: [p2]}
  - crashes:
      - {process: p2, round: 1, reaches: [p3]}
      - {process: p3, round: 2, reaches: [p4]}
      - {process: p4, round: 3, reaches: [p5]}
