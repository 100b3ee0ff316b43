network:
  links:
    - {from: p4, to: p5, delay: 3}
