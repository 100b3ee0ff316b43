script:
  - request: all
network:
  links:
    - {type: reply, lose: true}
