title: A partition leaves two coordinators
about: >
  The network splits in two. To p1 and p2 the silence of the other half looks like two
  crashes, so p2 takes over, while p4 goes on leading p3.
algorithm: bully
processes: 4
coordinator: p4
network:
  partitions:
    - {groups: [[p1, p2], [p3, p4]]}
script:
  - {elect: p1}
expect:
  elected: {p1: p2, p2: p2, p3: p4, p4: p4}
  E1: violated
  lost: 4
  messages: 7
