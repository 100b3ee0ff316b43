title: Basic multicast is N sends
about: >
  p1 sends to every member, itself included. To get a message from the network is one
  thing, and to deliver it to the application is another: basic multicast does both at
  once, and the other kinds put a test in between.
algorithm: basic-multicast
processes: 3
script:
  - {multicast: p1, value: hello}
expect:
  delivered: {p1: [hello], p2: [hello], p3: [hello]}
  validity: holds
  agreement: holds
  messages: 3
