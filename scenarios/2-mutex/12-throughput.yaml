title: Throughput is a rate
about: >
  All three ask at once, and each stays inside for 2 ticks. Every handover costs 2 more, a
  release and a grant, so one process enters every 4 ticks. That rate, 1/4, is the
  throughput. It is not how many can be inside, which is always one.
algorithm: central-server
processes: 3
script:
  - {request: all, hold: 2}
expect:
  entry_times: [2, 6, 10]
  sync_delay: [2, 2]
  throughput: 1/4
  messages: 9
