algorithm: adaptive-heartbeat
processes: 2
period: 5
timeout: 6
increase: 1
network:
  links:
    - {from: p2, to: p1, during: 5, delay: {min: 2, max: 4}}
    - {from: p2, to: p1, during: 15, delay: {min: 2, max: 5}}
    - {from: p2, to: p1, during: 25, delay: {min: 3, max: 5}}
    - {from: p1, to: p2, during: 10, delay: {min: 2, max: 3}}
    - {from: p1, to: p2, during: 20, delay: {min: 2, max: 5}}
until: 34
