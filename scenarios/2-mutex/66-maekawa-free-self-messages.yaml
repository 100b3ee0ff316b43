title: "Variant: messages to oneself are not counted"
about: >
  A process is one of its own voters. Some courses leave out the request, reply and
  release that it sends to itself, so that an entry costs 3(K−1) = 6 messages instead of
  9.
algorithm: maekawa
processes: 7
voting_sets: projective
count_self_messages: false
script:
  - {request: p1}
expect:
  sent: {request: 2, reply: 2, release: 2}
  messages: 6
