algorithm: byzantine-signed
processes: 3
value: v
traitors: {p3: {p2: u}}
expect: {decisions.p2: v, integrity: holds}
