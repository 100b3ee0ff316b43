# If the call is slow, p4 hears no answer in time, and both announce. Each process keeps the
# announcement that reaches it last, so p4's must be slower still to those who are to follow it.
any_of:
  - network: {links: [{from: p4, to: p5, delay: 3}, {from: p4, to: p1, delay: 9}]}
  - network: {links: [{from: p4, to: p5, delay: 3}, {from: p4, to: p2, delay: 9}]}
  - network: {links: [{from: p4, to: p5, delay: 3}, {from: p4, to: [p1, p3], delay: 9}]}
  - network: {links: [{from: p4, to: p5, delay: 3}, {from: p4, to: [p2, p3], delay: 9}]}
