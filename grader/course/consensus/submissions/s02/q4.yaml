network:
  links:
    - {from: p3, to: p1, delay: 9}
