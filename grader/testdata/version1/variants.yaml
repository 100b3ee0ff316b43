version: 1
secret: a phrase that is long enough
questions:
  - id: ring
    points: 1
    predict:
      scenario: {algorithm: ring-election, processes: 5, script: [{elect: p1}]}
      vary: [ids, starters]
      ask: [messages, coordinator]
  - id: bully
    points: 1
    predict:
      scenario: {algorithm: bully, processes: 4, crashes: [{process: p4, at: 0}], script: [{elect: p1, suspects: [p4]}]}
      vary: [ids, starters]
      ask: coordinator
  - id: mutex
    points: 1
    predict:
      scenario: {algorithm: ricart-agrawala, processes: 3, script: [{request: [p1, p2]}]}
      vary: [requesters, clocks, delays]
      ask: entry_order
  - id: links
    points: 1
    predict:
      scenario:
        algorithm: central-server
        processes: 2
        network: {links: [{from: p1, delay: {min: 1, max: 9}}, {from: p2, delay: {min: 1, max: 9}}]}
        script: [{request: all}]
      vary: [delays, requesters]
      ask: entry_order
  - id: consensus
    points: 1
    predict:
      scenario: {algorithm: majority-consensus, processes: 3, proposals: [a, b, c]}
      vary: values
      ask: decisions.p1
  - id: generals
    points: 1
    predict:
      scenario: {algorithm: byzantine, processes: 4, value: v, traitors: {p3: {p2: ["3:1:u"], p4: silent}}}
      vary: [ids, values, traitors]
      ask: decisions
  - id: sizes
    points: 1
    predict:
      scenario: {algorithm: ricart-agrawala, script: [{request: p1}]}
      variants: [scenario: {processes: 3}, scenario: {processes: 4}, scenario: {processes: 5}]
      ask: messages
