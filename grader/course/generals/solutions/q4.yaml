# A second order must reach one loyal lieutenant in the last round, too late to be passed on. It
# then needs three signatures: p2 shows it to p3 alone, and p3 keeps it from the other.
any_of:
  - traitors: {p2: {p3: retreat}, p3: {p4: [3:2:1:silent]}}
  - traitors: {p2: {p3: retreat}, p3: {p5: [3:2:1:silent]}}
