title: Values that are not all numbers are compared as text
algorithm: flooding-consensus
processes: 3
proposals: [pear, fig, apple]
expect: {decisions: {p1: apple, p2: apple, p3: apple}, messages: 12}
