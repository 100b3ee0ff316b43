network:
  links:
    - {from: p4, to: p2, lose: true}
    - {to: p2, during: 2, lose: true}
