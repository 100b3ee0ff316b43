network:
  links:
    - {from: p2, to: p5, delay: 4}
    - {from: p4, to: p7, delay: 4}
