network:
  links:
    - {from: p2, to: p1, during: [4, 4], delay: 2}
    - {from: p2, to: p1, during: [8, 8], delay: 7}
