title: Voting sets from a grid
about: >
  Put nine processes in a 3 × 3 square, and let each ask its row and its column. Any row
  crosses any column, so any two sets meet. The sets have K = 2√N − 1 = 5 members, and an
  entry costs 3K messages.
algorithm: maekawa
processes: 9
voting_sets: grid
script:
  - {request: p5}
expect:
  sets.intersect: holds
  sets.size: 5
  sets.load: 5
  client_delay: [2]
  messages: 15
