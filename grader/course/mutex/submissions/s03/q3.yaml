network:
  links:
    - {type: reply, lose: true}
