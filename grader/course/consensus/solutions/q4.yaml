# The odd one out must hear 20 in round 1, but 10 neither from its proposer nor from those who pass
# it on in round 2.
any_of:
  - network: {links: [{from: p1, to: p4, delay: 9}, {to: p4, during: 2, delay: 9}]}
  - network: {links: [{from: p3, to: p1, delay: 9}, {to: p1, during: 2, delay: 9}]}
  - network: {links: [{from: p4, to: p2, delay: 9}, {to: p2, during: 2, delay: 9}]}
  - network: {links: [{from: p2, to: p3, delay: 9}, {to: p3, during: 2, delay: 9}]}
