network:
  links:
    - {to: p4, delay: 5}
    - {from: p2, to: p4, during: 0, delay: 1}
