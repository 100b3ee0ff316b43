title: Mutual exclusion
about: >
  ME1 is safety: at most one process is inside. ME2 is liveness: every request is served. ME3 is
  order: a request that happened before another is served first.
secret: change this secret before you hand out
questions:
  - id: q1
    points: 3
    prompt: >
      Three processes ask at once. The fourth asks later, when their requests have moved its clock
      on. What timestamp does each request carry, and in what order do the four enter?
    predict:
      scenario: stamps.yaml
      vary: [clocks, requesters]
      ask: [timestamps, entry_order]
      weights: {timestamps: 2}

  - id: q2
    points: 3
    prompt: >
      The clients are at different distances from the server. In what order do they enter, and at
      which ticks? How long does the critical section stand empty at each of the three handovers?
    predict:
      scenario: far-clients.yaml
      vary: [delays, requesters]
      ask: [entry_order, entry_times, sync_delay]

  - id: q3
    points: 3
    prompt: >
      Any two of these voting sets share exactly one voter. With equal delays, all three requests
      are served. Slow down some messages, and lose none, so that the three deadlock instead, while
      the first to ask holds its own vote.
    construct:
      given:
        algorithm: maekawa
        processes: 7
        voting_sets:
          p1: [p1, p2, p4]
          p2: [p2, p3, p5]
          p3: [p3, p4, p6]
          p4: [p4, p5, p7]
          p5: [p1, p5, p6]
          p6: [p2, p6, p7]
          p7: [p1, p3, p7]
      may_set: [network.links]
      goal: {deadlock: true}
      variants:
        - {given: {script: [{request: [p1, p3, p5]}]}, goal: {state.p1.voted_for: p1}}
        - {given: {script: [{request: [p2, p4, p6]}]}, goal: {state.p2.voted_for: p2}}
        - {given: {script: [{request: [p3, p5, p7]}]}, goal: {state.p3.voted_for: p3}}
        - {given: {script: [{request: [p4, p6, p1]}]}, goal: {state.p4.voted_for: p4}}

  - id: q4
    points: 3
    prompt: >
      server.py is a central server with a bug. Read it, and write a script of three requests in
      which it lets two clients in at once. They must enter in the order that the goal gives.
    construct:
      given: {algorithm: central-server, processes: 3}
      may_set: [script]
      program: {file: server.py, command: python3 server.py}
      goal: {ME1: violated, requests: 3}
      variants:
        - goal: {entry_order: [p2, p3, p1]}
        - goal: {entry_order: [p3, p1, p2]}
        - goal: {entry_order: [p3, p2, p1]}

  - id: q5
    points: 5
    prompt: >
      Write Ricart and Agrawala's algorithm. The top of ricart_agrawala.py states its rules. One
      check tries every order in which the messages can arrive.
    implement:
      file: ricart_agrawala.py
      command: python3 ricart_agrawala.py
      checks:
        - run: checks/alone.yaml
        - run: checks/contention.yaml
        - explore: checks/twice.yaml
        - {run: checks/tie.yaml, hidden: true}
        - {run: checks/told-to-ask.yaml, hidden: true}

  - id: q6
    points: 3
    prompt: >
      Under Ricart and Agrawala's algorithm, p1 asks at 10:00:00 by the clock on the wall. p2 asks
      a second later, and enters first. Explain how that can happen, and whether it breaks ME3.
      Then describe a run in which the central server does break ME3. Write at most 150 words.
    manual: {}
