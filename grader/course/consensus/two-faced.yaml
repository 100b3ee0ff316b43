algorithm: majority-consensus
processes: 4
proposals: [commit, commit, abort, commit]
traitors:
  p4: {p1: commit, p2: abort, p3: commit}
