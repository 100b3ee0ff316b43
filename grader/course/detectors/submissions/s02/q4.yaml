network:
  links:
    - {from: p2, to: p1, during: 8, delay: 10}
