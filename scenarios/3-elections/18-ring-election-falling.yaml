title: Everyone begins, with ids falling
about: >
  Now every id passes all the smaller ones before the winner discards it. Id k travels k
  hops, so the election costs N(N+1)/2 messages, and N more to announce.
algorithm: ring-election
processes: 5
ids: descending
script:
  - {elect: all}
expect:
  coordinator: p1
  sent: {election: 15, elected: 5}
  messages: 20
