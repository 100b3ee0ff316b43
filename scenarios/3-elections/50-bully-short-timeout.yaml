title: Too short a timeout elects the wrong process
about: >
  Nobody crashes. A message takes 2 ticks, so an answer needs 4, but p2 waits only 3. It
  announces itself while p3's answer is on its way, and p1 hears that last.
algorithm: bully
processes: 3
timeout: 3
network:
  delay: 2
script:
  - {elect: p2}
expect:
  elected: {p1: p2, p2: p3, p3: p3}
  E1: violated
  assumptions: violated
  messages: 5
