package generals

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

const (
	// CommanderKey names the key that says who gives the order.
	CommanderKey = "commander"
	orderKey     = "value"
)

// The keys that every algorithm for the generals takes.
var generalsKeys = append([]process.Key{
	FirstProcessKey(CommanderKey, "who gives the order"),
	{Name: orderKey, Guesses: []string{"order", "command"}, Shape: process.ValueKey, Doc: "the commander's order", Told: process.Told{
		Doc: "the commander's order; only the commander has it",
		To:  func(c *Config, self Ref) bool { return self == c.Process(CommanderKey) },
	}},
}, RoundKeys...)

// RoundKeys are those of them that do not depend on there being one commander.
var RoundKeys = []process.Key{
	FaultsKey("f, the traitors that it is meant to survive; it runs f + 1 rounds",
		"the number of traitors, at least 1", func(c *Config) int { return max(1, c.TraitorCount) }),
	{
		Name: "default", Shape: process.ValueKey, Doc: "what stands for a missing message, or is decided when no value wins",
		Default: func(*Config) any { return process.Bottom }, DefaultDoc: "⊥",
	},
	RoundLengthKey,
}

var moreThanThreeF = Assumption{
	Text: "N ≥ 3f + 1",
	Broken: func(r *Run) string {
		f := r.Int(process.FaultsKey)
		return When(r.N <= 3*f, r, "N = %v ≤ 3f = %v", r.N, 3*f)
	},
}

func LastRound(c *Config) int { return c.Int(process.FaultsKey) + 1 }

func RefuseMoreFaultsThanGenerals(c *Config) *spec.Refusal {
	f := c.Int(process.FaultsKey)
	return RefuseIf(f > c.N, process.FaultsKey, c.Format("%v generals cannot include %v traitors", c.N, f), "lower faults, or add processes")
}
