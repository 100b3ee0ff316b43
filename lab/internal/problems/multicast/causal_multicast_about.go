package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var causalMulticastAlgorithm = RunBy[causalMulticast](spec.Algorithm{
	Name:    "causal-multicast",
	Title:   "Causally ordered multicast",
	Section: "15.4.3",
	Summary: "Each message carries a vector that counts what its sender had delivered, and is held back " +
		"until the receiver has caught up. So an answer never comes before its question. It is built on " +
		"basic multicast, and concurrent messages may be delivered in different orders.",
	Rules: []spec.Rule{
		{ID: "CM1", Text: "To multicast, add 1 to one's own entry of the vector, send the message with the " +
			"vector to all others, and deliver it at once."},
		{ID: "CM2", Text: "Hold a message back until its sender's entry is the next, and none of its other " +
			"entries is larger than one's own."},
		{ID: "CM3", Text: "Then deliver it, add 1 to its sender's entry, and look again at those held back."},
	},
	Messages:    []string{"data"},
	Costs:       []string{"N−1 messages per multicast, each with N numbers"},
	Facts:       causalFacts,
	Mistakes:    causalMulticastMistakes,
	Exam:        causalMulticastExam,
	Unpromised:  []string{"agreement", "total_order"},
	Assumptions: []Assumption{NoLoss, NoRecoveries},
	Cost:        perMulticast("N−1", func(n int) int { return n - 1 }),
})

func (p *causalMulticast) Init(c *Config, _ Ref) { p.Vector = make([]int, c.N) }
