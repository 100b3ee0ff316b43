package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

func proposalsCost(c *Config) spec.Cost {
	n := c.N
	if isReliable(c) {
		return Exactly(n*n*(n-1), "N²(N−1)").Worked("%d × %d × %d", n, n, n-1)
	}
	return Exactly(n*(n-1), "N(N−1)").Worked("%d × %d", n, n-1)
}

var majorityConsensusAlgorithm = RunBy[majorityConsensus](spec.Algorithm{
	Name:    "majority-consensus",
	Title:   "Consensus by majority",
	Section: "15.5.1",
	Summary: "Everyone collects all N proposals and applies the same function to them, so all decide " +
		"alike. One crash can block it, and one traitor can split it.",
	Rules: []spec.Rule{
		{ID: "MC1", Text: "Multicast one's proposal to the others."},
		{ID: "MC2", Text: "Collect the proposals. With reliable multicast, also pass each on to all others " +
			"the first time that it is seen."},
		{ID: "MC3", Text: "With all N values, decide the one that more than half hold, or ⊥ if there is none."},
	},
	Messages: []string{"propose"},
	Keys: []process.Key{
		ProposalsKey,
		ChoiceKey("multicast", "reliable multicast passes every proposal on", "basic", "reliable"),
		ChoiceKey("decide", "the function of the N values; plurality is the most frequent, or ⊥ on a tie",
			"majority", "plurality", "minimum", "maximum"),
	},
	Costs:       []string{"N(N−1) messages with basic multicast", "N²(N−1) with reliable multicast"},
	Mistakes:    majorityConsensusMistakes,
	Exam:        majorityConsensusExam,
	Assumptions: []Assumption{NoCrashes, NoTraitors, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		cost := proposalsCost(r.Config)
		cost.AtMost = r.Silences > 0
		return cost, Undisturbed(r)
	},
	Traitors: true,
	Size:     func(c *Config) int { return proposalsCost(c).Messages },
	Check: func(c *Config) *spec.Refusal {
		if !isReliable(c) {
			return nil
		}
		return RefuseIfLarge(proposalsCost(c).Messages, "multicast",
			"reliable multicast sends N²(N−1): use at most 126 processes, or basic multicast")
	},
})
