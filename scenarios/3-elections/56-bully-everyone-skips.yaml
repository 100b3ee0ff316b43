title: "Variant: nobody calls the dead coordinator"
about: >
  In some courses everyone knows that p5 is dead. p4 then wins as soon as p1 calls it. The
  calls of p2 and p3 reach it after that, and each makes it announce again.
algorithm: bully
processes: 5
skip_suspects: everyone
script:
  - {elect: p1, suspects: [p5]}
crashes:
  - {process: p5, at: 0}
expect:
  coordinator: p4
  sent: {election: 6, answer: 6, coordinator: 9}
  messages: 21
