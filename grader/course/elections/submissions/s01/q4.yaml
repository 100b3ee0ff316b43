network:
  links:
    - {type: answer, delay: 5}
    - {from: p5, to: [p2, p3], delay: 5}
