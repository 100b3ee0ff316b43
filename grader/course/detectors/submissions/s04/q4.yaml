network:
  links:
    - {from: p2, to: p1, during: 8, delay: 3}
    - {from: p2, to: p1, during: 12, delay: 7}
