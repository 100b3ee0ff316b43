title: A token that moves only when asked
about: >
  p1 has the token, and enters without a message. p2 and p3 ask everyone meanwhile, since
  they cannot know where it is. The token carries the number of each process's last served
  request, and the queue: token([0, 0, 0], [p3]). In the end it stays with p3, whose
  second entry is free.
algorithm: suzuki-kasami
processes: 3
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 0, request: [p2, p3]}
  - {at: 8, request: p3}
expect:
  entry_order: [p1, p2, p3, p3]
  entry_times: [0, 3, 5, 8]
  ME1: holds
  sent: {request: 4, token: 2}
