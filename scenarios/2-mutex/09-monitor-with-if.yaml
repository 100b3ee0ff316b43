title: Waiting with "if" loses an update
about: >
  This is the run of monitor, but a woken thread does not test busy again. A signal only
  says that the counter was free: p1 has taken it back before p2 runs.
algorithm: monitor
processes: 2
wait_with: if
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: p2, hold: 2}
  - {at: 1, request: p1, hold: 2}
expect:
  entry_times: [0, 2, 2]
  ME1: violated
  counter: 2
