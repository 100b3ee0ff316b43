package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// perMulticast makes the cost of an algorithm in which every multicast takes as many messages.
func perMulticast(formula string, each func(n int) int) func(r *Run) (spec.Cost, bool) {
	return func(r *Run) (spec.Cost, bool) {
		return Exactly(each(r.N)*multicasts(r), formula+" per multicast").Worked("%d × %d", each(r.N), multicasts(r)), Undisturbed(r)
	}
}

var basicMulticastAlgorithm = RunBy[basicMulticast](spec.Algorithm{
	Name:    "basic-multicast",
	Guesses: []string{"b-multicast"},
	Title:   "Basic multicast",
	Section: "15.4.1",
	Summary: "The sender sends to each member in turn, and each delivers what arrives. To deliver is to " +
		"hand a message to the application. A sender that crashes halfway leaves some members without it.",
	Rules: []spec.Rule{
		{ID: "BM1", Text: "To multicast, send the message to every member, oneself included."},
		{ID: "BM2", Text: "Deliver a message as soon as it arrives."},
	},
	Messages:    []string{"data"},
	Costs:       []string{"N messages per multicast, one of them to the sender itself"},
	Mistakes:    basicMulticastMistakes,
	Exam:        directExam,
	Unpromised:  []string{"agreement", "fifo_order", "causal_order", "total_order"},
	Assumptions: []Assumption{NoLoss},
	Cost:        perMulticast("N", func(n int) int { return n }),
})
