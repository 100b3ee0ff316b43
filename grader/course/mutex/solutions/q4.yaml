# When the server hands the token to the last in its queue, it takes the token to be free. So a
# third request must arrive after that, while the second client is still inside.
any_of:
  - script: [{request: p2}, {request: p3, hold: 5}, {at: 5, request: p1}]
  - script: [{request: p3}, {request: p1, hold: 5}, {at: 5, request: p2}]
  - script: [{request: p3}, {request: p2, hold: 5}, {at: 5, request: p1}]
