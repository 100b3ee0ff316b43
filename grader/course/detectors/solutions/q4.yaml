# One heartbeat must arrive 6 ticks before the suspicion begins, and the next when it ends. Later
# ones wait behind that, since the link keeps order.
any_of:
  - network:
      links:
        - {from: p2, to: p1, during: 4, delay: 2}
        - {from: p2, to: p1, during: 8, delay: 7}
  - network:
      links:
        - {from: p2, to: p1, during: 4, delay: 3}
        - {from: p2, to: p1, during: 8, delay: 10}
  - network:
      links:
        - {from: p2, to: p1, during: 8, delay: 2}
        - {from: p2, to: p1, during: 12, delay: 8}
  - network:
      links:
        - {from: p2, to: p1, during: 8, delay: 3}
        - {from: p2, to: p1, during: 12, delay: 7}
