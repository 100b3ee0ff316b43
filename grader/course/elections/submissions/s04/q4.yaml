network:
  links:
    - {from: p4, delay: 6}
    - {from: p4, to: p1, delay: 1}
    - {from: p4, to: p5, delay: 3}
