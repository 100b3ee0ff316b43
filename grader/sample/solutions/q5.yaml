traitors: {p3: {p2: u}}
