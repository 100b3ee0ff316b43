# The first to ask has voted for itself, and the third needs that vote. To close the circle, the
# second must beat the first at the voter that they share, and the third must beat the second.
any_of:
  - network: {links: [{from: p1, to: p4, delay: 2}, {from: p3, to: p6, delay: 2}]}
  - network: {links: [{from: p2, to: p5, delay: 2}, {from: p4, to: p7, delay: 2}]}
  - network: {links: [{from: p3, to: p6, delay: 2}, {from: p5, to: p1, delay: 2}]}
  - network: {links: [{from: p4, to: p7, delay: 2}, {from: p6, to: p2, delay: 2}]}
