algorithm: byzantine-signed
processes: 4
value: attack
faults: 1
