title: Silence does not prove a crash
about: >
  From tick 3 the network cuts p3 off. All three are alive, yet each side suspects the
  other. Nothing that p1 can see tells this run from one in which p3 crashed at tick 2.
algorithm: heartbeat
processes: 3
period: 3
timeout: 4
network:
  partitions:
    - {groups: [[p1, p2], [p3]], during: [3, 7]}
until: 7
expect:
  suspects: {p1: [p3], p2: [p3], p3: [p1, p2]}
  false_suspicions: 4
  crashes: 0
  lost: 8
  accuracy: violated
