package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// everyoneRelaying counts the messages of a run in which each process multicasts once.
func everyoneRelaying(c *Config) int { return c.N * c.N * c.N }

var reliableMulticastAlgorithm = RunBy[reliableMulticast](spec.Algorithm{
	Name:    "reliable-multicast",
	Guesses: []string{"r-multicast"},
	Title:   "Reliable multicast",
	Section: "15.4.2",
	Summary: "Every member passes a message on before it delivers it. So if one correct process delivers " +
		"it, they all do, whoever crashes. It promises nothing about order.",
	Rules: []spec.Rule{
		{ID: "RM1", Text: "To multicast, send the message to every member, oneself included."},
		{ID: "RM2", Text: "When a message first arrives, send it on to every member unless it is one's own. Then deliver it."},
		{ID: "RM3", Text: "Ignore any later copy."},
	},
	Messages:    []string{"data"},
	Costs:       []string{"N² messages per multicast"},
	Mistakes:    reliableMulticastMistakes,
	Exam:        reliableMulticastExam,
	Unpromised:  []string{"fifo_order", "causal_order", "total_order"},
	Assumptions: []Assumption{NoLoss},
	Cost:        perMulticast("N²", func(n int) int { return n * n }),
	Size:        everyoneRelaying,
	Check: func(c *Config) *spec.Refusal {
		return RefuseIf(everyoneRelaying(c) > MaxMessages, "processes", "reliable multicast is limited to 125 processes",
			"each multicast sends N² messages: use fewer processes, or basic-multicast")
	},
})
