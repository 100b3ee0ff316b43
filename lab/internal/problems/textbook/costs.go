package textbook

import (
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// MaxMessages bounds the runs whose size a formula gives beforehand and grows faster than N².
const MaxMessages = 2_000_000

// RefuseIf refuses a scenario that is unfit, naming the key at fault. Otherwise it gives nil.
func RefuseIf(unfit bool, key, problem, fix string) *spec.Refusal {
	if !unfit {
		return nil
	}
	return &spec.Refusal{Key: key, Problem: problem, Fix: fix}
}

// RefuseIfLarge refuses a run that would send too many messages.
func RefuseIfLarge(messages int, key, fix string) *spec.Refusal {
	return RefuseIf(messages > MaxMessages, key, "this run would send more than 2,000,000 messages", fix)
}

// Undisturbed says whether a run went to its end with no crash or loss, as most formulas expect.
func Undisturbed(r *Run) bool { return r.Finished() && r.Crashed.Empty() && r.Lost == 0 }

func Exactly(messages int, formula string) spec.Cost {
	return spec.Cost{Formula: formula, Messages: messages}
}

func AtMost(messages int, formula string) spec.Cost {
	return spec.Cost{Formula: formula, Messages: messages, AtMost: true}
}

// Times counts how often any live process was asked for an input.
func Times(r *Run, in *process.Input) int { return process.Sum(r.Asked(in)) }
