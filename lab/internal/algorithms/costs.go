package algorithms

import (
	"fmt"

	"coordlab/lab/internal/process"
)

// maxMessages bounds the runs whose size a formula gives beforehand and grows faster than N².
const maxMessages = 2_000_000

// refuseIfLarge refuses a run that would send too many messages.
func refuseIfLarge(messages int, key, fix string) *process.Refusal {
	if messages <= maxMessages {
		return nil
	}
	return &process.Refusal{Key: key, Problem: "this run would send more than 2,000,000 messages", Fix: fix}
}

// undisturbed says whether a run went to its end with no crash or loss, as most formulas expect.
func undisturbed(r *Conditions) bool { return r.Finished && r.Crashed.Empty() && r.Lost == 0 }

// entries counts the requests of a run.
func entries(r *Conditions) int {
	total := 0
	for _, n := range r.Requests {
		total += n
	}
	return total
}

func exactly(messages int, formula string, values ...any) process.Cost {
	return process.Cost{Formula: fmt.Sprintf(formula, values...), Messages: messages}
}

func atMost(messages int, formula string, values ...any) process.Cost {
	return process.Cost{Formula: fmt.Sprintf(formula, values...), Messages: messages, AtMost: true}
}
