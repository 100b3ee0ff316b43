title: Elections
about: >
  The live process with the largest id should win. E1 is safety: nobody elects anyone else. E2 is
  liveness: every live process elects someone.
secret: change this secret before you hand out
questions:
  - id: q1
    points: 3
    prompt: >
      Two processes begin an election on this ring at the same tick. How many messages are sent in
      all, who wins, and at which tick does the last message arrive?
    predict:
      scenario: two-starters.yaml
      vary: [ids, starters]
      ask: [messages, coordinator, time]

  - id: q2
    points: 3
    prompt: >
      The coordinator has crashed, and one process begins an election. Nobody suspects the dead
      process, so it is called like any other. Who wins, and how many messages are sent in all?
    predict:
      scenario: dead-coordinator.yaml
      variants:
        - scenario: {processes: 5, ids: [9, 1, 2, 3, 4]}
        - scenario: {processes: 6, ids: [9, 1, 2, 3, 4, 5]}
      vary: [ids, starters]
      ask: [coordinator, messages]
      weights: {messages: 2}

  - id: q3
    points: 3
    prompt: >
      Everyone on this ring begins at once. That costs 23 messages if the ids rise round the ring,
      and 44 if they fall. Write a list of eight ids for which it costs exactly what the goal says.
    construct:
      given: {algorithm: ring-election, processes: 8, script: [{elect: all}]}
      may_set: [ids]
      variants:
        - goal: {messages: 37}
        - goal: {messages: 38}
        - goal: {messages: 39}
        - goal: {messages: 40}
        - goal: {messages: 41}

  - id: q4
    points: 3
    prompt: >
      Nobody crashes and no message is lost, but the bully trusts its timeout. Slow down some
      messages so that the group ends up split between two coordinators, exactly as the goal shows.
    construct:
      given: {algorithm: bully, processes: 5, timeout: 2, coordinator_timeout: 4, script: [{elect: p4}]}
      may_set: [network.links]
      variants:
        - goal: {elected: {p1: p4, p2: p5, p3: p5, p4: p5, p5: p5}}
        - goal: {elected: {p1: p5, p2: p4, p3: p5, p4: p5, p5: p5}}
        - goal: {elected: {p1: p4, p2: p5, p3: p4, p4: p5, p5: p5}}
        - goal: {elected: {p1: p5, p2: p4, p3: p4, p4: p5, p5: p5}}

  - id: q5
    points: 5
    prompt: >
      Write the ring election. The top of ring.py states its rules. One check tries every order in
      which the messages can arrive.
    implement:
      file: ring.py
      command: python3 ring.py
      checks:
        - run: checks/one-starter.yaml
        - run: checks/all-start.yaml
        - explore: checks/every-schedule.yaml
        - {run: checks/forwarder.yaml, hidden: true}
        - {run: checks/late-starters.yaml, hidden: true}

  - id: q6
    points: 3
    prompt: >
      Which assumption of the bully algorithm does your answer to q4 break? Could slow messages
      split the ring election in the same way? What does the bully gain by making that assumption?
      Write at most 150 words.
    manual: {}
