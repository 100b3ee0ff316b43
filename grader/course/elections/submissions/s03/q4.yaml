network:
  partitions:
    - groups: [[p1, p3, p4], [p2, p5]]
