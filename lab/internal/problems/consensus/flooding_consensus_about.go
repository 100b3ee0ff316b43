package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

func floodingMessages(c *Config) int { return min(c.Int("rounds"), MaxMessages+1) * c.N * (c.N - 1) }

var floodingConsensusAlgorithm = RunBy[floodingConsensus](spec.Algorithm{
	Name:    "flooding-consensus",
	Guesses: []string{"floodset"},
	Title:   "Consensus by flooding",
	Section: "15.5.2",
	Summary: "In each of f + 1 rounds, everyone passes on the values that it has learned. At most f " +
		"processes crash, so one round has no crash, and after it all survivors know the same values.",
	Rules: []spec.Rule{
		{ID: "FC1", Text: "In each round, send all others the values not sent before, even if there are none."},
		{ID: "FC2", Text: "Add the values that arrive to those known."},
		{ID: "FC3", Text: "After the last round, decide the smallest value known (as numbers, if all are)."},
	},
	Messages: []string{"propose"},
	Keys: []process.Key{
		ProposalsKey,
		FaultsKey("f, the crashes that it is meant to survive", "1", func(*Config) int { return 1 }),
		PositiveKey("rounds", "how many rounds it runs", "faults + 1", func(c *Config) int { return c.Int(process.FaultsKey) + 1 }),
		RoundLengthKey,
	},
	Costs:    []string{"f + 1 rounds", "(f+1)N(N−1) messages without crashes"},
	Mistakes: floodingConsensusMistakes,
	Exam:     floodingConsensusExam,
	Assumptions: []Assumption{{
		Text: "there are at least f + 1 rounds",
		Broken: func(r *Run) string {
			rounds, f := r.Int("rounds"), r.Int(process.FaultsKey)
			return When(rounds <= f, r, "rounds = %v ≤ f = %v", rounds, f)
		},
	}, AtMostFaults("at most f processes crash"), RoundsAreLongEnough, NoRecoveries, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		cost := Exactly(floodingMessages(r.Config), "N(N−1) per round").Worked("%d × %d × %d", r.N, r.N-1, r.Int("rounds"))
		cost.AtMost = !r.Crashed.Empty()
		return cost, r.Finished() && r.Recovered.Empty()
	},
	Timers: true,
	Rounds: true,
	Size:   floodingMessages,
	Check: func(c *Config) *spec.Refusal {
		return RefuseIfLarge(floodingMessages(c), "rounds", "each round sends N(N−1): use fewer rounds, faults or processes")
	},
})
