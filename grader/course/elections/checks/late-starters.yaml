title: A process that has elected someone does not begin again
algorithm: ring-election
processes: [north, east, south, west]
ids: [2, 11, 7, 5]
script:
  - {at: 0, elect: south}
  - {at: 20, elect: west}
expect: {coordinator: east, messages: 11}
