network:
  links:
    - {from: p2, to: p1, during: 8, delay: 2}
    - {from: p2, to: p1, during: [12, 16], lose: true}
    - {from: p2, to: p1, during: 20, delay: 1}
