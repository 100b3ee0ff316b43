package consistency

import (
	"cmp"
	"slices"

	"coordlab/lab/internal/problems/consensus"
	"coordlab/lab/internal/problems/generals"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

func consistencyCost(c *Config) spec.Cost {
	one := generals.OralCost(c)
	return Exactly(c.N*one.Messages, "N runs of "+one.Formula).Worked("%d × %d", c.N, one.Messages)
}

var interactiveConsistencyAlgorithm = RunBy[interactiveConsistency](spec.Algorithm{
	Name:    "interactive-consistency",
	Title:   "Interactive consistency",
	Section: "15.5.1",
	Summary: "Every process has a value, and all must agree on the vector of them. Each is the commander " +
		"of one run of oral messages and a lieutenant in all the others. Any function of the vector, such " +
		"as its majority, then gives consensus in spite of traitors.",
	Rules: slices.Concat(
		[]spec.Rule{{ID: "IC1", Text: "In round 1 every process sends its proposal to all others, as the commander of its own run."}},
		generals.OralMessages.Rules[1:],
		[]spec.Rule{{ID: "IC2", Text: "What it finally decides is the vector of those values, one for each " +
			"commander in process order, with its own proposal in its own place."}}),
	Messages:    []string{"say"},
	Keys:        append([]process.Key{consensus.ProposalsKey}, generals.RoundKeys...),
	Costs:       []string{"f + 1 rounds, with N times the messages of byzantine", "36 in all for N = 4, f = 1; 1,092 for 7, 2"},
	Mistakes:    interactiveConsistencyMistakes,
	Exam:        interactiveConsistencyExam,
	Assumptions: generals.OralMessages.Assumptions,
	Cost: func(r *Run) (spec.Cost, bool) {
		cost := consistencyCost(r.Config)
		cost.AtMost = r.Silences > 0
		return cost, r.Finished() && r.Crashed.Empty()
	},
	Timers:   true,
	Rounds:   true,
	Traitors: true,
	Size:     func(c *Config) int { return consistencyCost(c).Messages },
	Check: func(c *Config) *spec.Refusal {
		return cmp.Or(generals.RefuseMoreFaultsThanGenerals(c),
			RefuseIfLarge(consistencyCost(c).Messages, process.FaultsKey, "round k sends N(N−1)…(N−k): use fewer faults or processes"))
	},
})
