title: Total order makes consensus easy
about: >
  Everyone multicasts a proposal in total order, and decides the first that it delivers.
  The sequencer p2 gets its own proposal, m_p2, first, so all decide v. There is no vote.
algorithm: total-order-consensus
processes: 3
proposals: [u, v, w]
sequencer: p2
expect:
  decisions: {p1: v, p2: v, p3: v}
  agreement: holds
  messages: 18
