package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var SequencerKey = FirstProcessKey("sequencer", "the member that numbers the messages")

var SequencerRules = []spec.Rule{
	{ID: "SQ2", Text: "Hold each message back. The sequencer also gives it the next number, from 1, and " +
		"sends that in an order to every member, itself included."},
	{ID: "SQ3", Text: "Deliver a message when both it and its order have come, and its number is the next."},
}

// A sender that crashes halfway can leave a member waiting for ever for a numbered message.
var SequencerStaysUp = Assumption{
	Text: "the sequencer stays up, and no other process crashes once it has started",
	Broken: func(r *Run) string {
		harmless := r.DownAtOnce.Minus(r.Recovered)
		harmless.Remove(r.Process(SequencerKey.Name))
		return Those(r, r.Crashed.Minus(harmless), "crashed")
	},
}

var sequencerMulticastAlgorithm = RunBy[sequencerMulticast](spec.Algorithm{
	Name:    "sequencer-multicast",
	Title:   "Totally ordered multicast, by a sequencer",
	Section: "15.4.3",
	Summary: "One member numbers the messages as they reach it, and everyone delivers them by number. " +
		"The sequencer is a bottleneck and a single point of failure. Its order is FIFO and causal only if " +
		"the links keep order.",
	Rules: append([]spec.Rule{
		{ID: "SQ1", Text: "To multicast, send the message to every member, oneself included."},
	}, SequencerRules...),
	Messages:    []string{"data", "order"},
	Keys:        []process.Key{SequencerKey},
	Costs:       []string{"2N messages per multicast", "delivery after 2 message times"},
	Mistakes:    sequencerMulticastMistakes,
	Exam:        sequencerMulticastExam,
	Unpromised:  []string{"fifo_order", "causal_order"},
	Assumptions: []Assumption{SequencerStaysUp, NoLoss},
	Cost:        perMulticast("2N", func(n int) int { return 2 * n }),
})

func (p *sequencerMulticast) Init(*Config, Ref) { p.Next = 1 }
