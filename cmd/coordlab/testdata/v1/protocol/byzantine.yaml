algorithm: byzantine
processes: 3
value: v
traitors: {p3: {p2: u}}
expect: {decisions.p2: ⊥, integrity: violated}
