# Each id travels until it meets a larger one, and the announcement takes 8 more. Start from falling
# ids, which cost 44, and move ids that then meet a larger one sooner.
any_of:
  - ids: [8, 1, 7, 6, 5, 4, 2, 3]
  - ids: [8, 1, 7, 6, 5, 4, 3, 2]
  - ids: [8, 7, 1, 6, 5, 4, 3, 2]
  - ids: [8, 7, 6, 1, 5, 4, 3, 2]
  - ids: [8, 7, 6, 5, 1, 4, 3, 2]
