# The run sends 2 + 4 × (⌊60 / period⌋ + 1) heartbeats, which sets the least period. When the delay
# jumps from 1 to D, one gap is period + D − 1, which sets the least timeout. p3's only heartbeat
# arrives at the tick of its crash, so the detection time is the timeout.
any_of:
  - {period: 5, timeout: 7}
  - {period: 6, timeout: 10}
  - {period: 7, timeout: 12}
  - {period: 4, timeout: 7}
