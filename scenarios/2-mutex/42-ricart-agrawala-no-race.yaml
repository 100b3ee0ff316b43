title: Collecting replies sooner does not win
about: >
  p3's reply reaches p2 at tick 2 and p1 only at tick 6. That does not help p2: p1 has the
  smaller (timestamp, id), and keeps back the last reply that p2 needs.
algorithm: ricart-agrawala
processes: 3
network:
  links:
    - {from: p3, to: p1, delay: 5}
script:
  - {request: [p1, p2]}
expect:
  entry_order: [p1, p2]
  entry_times: [6, 8]
  messages: 8
