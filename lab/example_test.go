package lab_test

import (
	"context"
	"fmt"
	"log"

	"coordlab/lab"
)

// One starter just after the winner is the worst case of a ring election: 3N−1 messages.
func Example() {
	s, err := lab.Load("ring.yaml", []byte(`
algorithm: ring-election
processes: 5
script: [{elect: p1}]
`), lab.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	result, err := s.Run(ctx, lab.RunOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"messages", "coordinator", "at.1.state.p2.participant"} {
		fact, err := result.Fact(ctx, name)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(fact.Name(), "=", fact)
	}
	// Output:
	// messages = 14
	// coordinator = p5
	// at.1.state.p2.participant = true
}
