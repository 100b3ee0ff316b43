title: "Variant: the clock also ticks for each reply"
about: >
  Some courses count sending a reply as an event of its own. p2's clock goes to 2 on
  receiving p1's request and to 3 on replying, so its own request is stamped 4. By default
  it would be 3.
algorithm: ricart-agrawala
processes: 2
clock_ticks: steps-and-replies
script:
  - {at: 0, request: p1}
  - {at: 5, request: p2}
expect:
  timestamps: {p1: 1, p2: 4}
  messages: 4
