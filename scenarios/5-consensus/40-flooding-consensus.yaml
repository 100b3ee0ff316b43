title: "Flooding: f + 1 rounds, then the minimum"
about: >
  To survive f = 1 crash, the processes run two rounds, passing on whatever is new to
  them. Nobody crashes here, so round 2 teaches them nothing, but they cannot know that.
algorithm: flooding-consensus
processes: 3
proposals: [5, 3, 8]
faults: 1
expect:
  decisions: {p1: 3, p2: 3, p3: 3}
  termination: holds
  agreement: holds
  messages: 12
