package algorithms

import "coordlab/lab/internal/process"

// The keys that every algorithm for the generals takes.
var generalsKeys = []process.Key{
	firstProcessKey(process.CommanderKey, "who gives the order"),
	{Name: process.OrderKey, Shape: process.ValueKey, Doc: "the commander's order"},
	{
		Name: process.FaultsKey, Shape: process.IntKey, Doc: "f, the traitors that it is meant to survive; it runs f + 1 rounds",
		Default: func(c *Config) any { return max(1, c.TraitorCount) }, DefaultDoc: "the number of traitors, at least 1",
	},
	{
		Name: "default", Shape: process.ValueKey, Doc: "what stands for a missing message, or is decided when no value wins",
		Default: func(*Config) any { return process.Bottom }, DefaultDoc: "⊥",
	},
	roundLengthKey,
}

var moreThanThreeF = Assumption{
	Text: "N ≥ 3f + 1",
	Broken: func(r *Conditions) string {
		f := r.Int(process.FaultsKey)
		return when(r.N <= 3*f, r, "N = %v ≤ 3f = %v", r.N, 3*f)
	},
}

func lastRound(c *Config) int { return c.Int(process.FaultsKey) + 1 }

func refuseMoreFaultsThanGenerals(c *Config) *process.Refusal {
	f := c.Int(process.FaultsKey)
	if f <= c.N {
		return nil
	}
	return &process.Refusal{Key: process.FaultsKey, Problem: c.Format("%v generals cannot include %v traitors", c.N, f),
		Fix: "lower faults, or add processes"}
}
