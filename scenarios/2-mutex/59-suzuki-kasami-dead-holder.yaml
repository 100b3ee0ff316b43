title: An idle holder takes the token with it
about: >
  p1 is not inside and does not want to be, but it has the token when it crashes. Nobody
  can enter again.
algorithm: suzuki-kasami
processes: 3
script:
  - {at: 2, request: p2}
crashes:
  - {process: p1, at: 1}
expect:
  waiting: [p2]
  ME2: violated
  messages: 2
