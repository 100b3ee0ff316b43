network:
  links:
    - {from: p3, delay: 3}
    - {from: p5, delay: 2}
