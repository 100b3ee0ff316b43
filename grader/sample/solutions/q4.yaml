# One scenario for each variant. With the winner d hops after the starter, the cost is 2N + d.
any_of:
  - ids: [1, 5, 2, 3, 4]
  - ids: [1, 2, 5, 3, 4]
  - ids: [1, 2, 3, 5, 4]
