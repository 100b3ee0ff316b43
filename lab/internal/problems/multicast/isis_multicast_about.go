package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var isisMulticastAlgorithm = RunBy[isisMulticast](spec.Algorithm{
	Name:    "isis-multicast",
	Title:   "Totally ordered multicast, by agreed proposals (ISIS)",
	Section: "15.4.3",
	Summary: "Every member proposes a number for a message, and its sender picks the largest. There is no " +
		"sequencer, but any one crash blocks it. Numbers are (count, proposer's id), so no two are equal.",
	Rules: []spec.Rule{
		{ID: "IS1", Text: "To multicast, send the message to every member, oneself included."},
		{ID: "IS2", Text: "On a message, propose to its sender max(agreed, proposed) + 1: one more than the largest " +
			"number that it has seen agreed, or has proposed. Hold the message back, in order of number."},
		{ID: "IS3", Text: "With all N proposals, the sender sends the largest to every member as the agreed number."},
		{ID: "IS4", Text: "Move the message to its agreed number. Deliver from the front of the queue for as " +
			"long as the front message is agreed."},
	},
	Messages:    []string{"data", "propose", "agree"},
	Costs:       []string{"3N messages per multicast", "delivery after 3 message times"},
	Facts:       isisFacts,
	Mistakes:    isisMulticastMistakes,
	Exam:        isisMulticastExam,
	Unpromised:  []string{"fifo_order", "causal_order"},
	Assumptions: []Assumption{NoCrashes, NoLoss},
	Cost:        perMulticast("3N", func(n int) int { return 3 * n }),
})

func (p *isisMulticast) Init(*Config, Ref) { p.Polls = map[Value]poll{} }
