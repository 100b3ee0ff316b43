title: Reliable multicast passes everything on
about: >
  This is the crash of basic-is-not-reliable. p2 cannot know whom p1 reached, so it passes
  the message on before it delivers it, and p3 gets it after all.
algorithm: reliable-multicast
processes: 3
script:
  - {multicast: p1, value: hello}
crashes:
  - {process: p1, at: 0, reaches: [p2]}
expect:
  delivered: {p1: [], p2: [hello], p3: [hello]}
  agreement: holds
  messages: 7
