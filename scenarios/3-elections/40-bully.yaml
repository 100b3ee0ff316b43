title: The bully survives a crash during the election
about: >
  The coordinator p4 is dead, and p1 notices. p2 and p3 answer and take over, but p3
  crashes just before it would announce. The others wait for a coordinator in vain and
  begin again, and this time p2 wins. A suspicion lasts for one election only, so p1 then
  calls p4 too.
algorithm: bully
processes: 4
coordinator: p4
script:
  - {elect: p1, suspects: [p4]}
crashes:
  - {process: p4, at: 0}
  - {process: p3, at: 3}
expect:
  coordinator: p2
  sent: {election: 10, answer: 4, coordinator: 1}
  time: 10
  E1: holds
  E2: holds
