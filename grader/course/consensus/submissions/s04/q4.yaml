network:
  links:
    - {from: p2, to: p3, delay: 7}
    - {to: p3, during: [2, 3], delay: 7}
