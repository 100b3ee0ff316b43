title: A recovery in mid-election splits the group
about: >
  p3 recovers at the very tick at which p2 gives up waiting for it, and both announce. p1
  believes whichever it hears last, and ends up with a different coordinator from the
  others.
algorithm: bully
processes: 3
script:
  - {elect: p2}
crashes:
  - {process: p3, at: 0, recover_at: 2}
expect:
  elected: {p1: p2, p2: p3, p3: p3}
  E1: violated
  messages: 4
