package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var fifoMulticastAlgorithm = RunBy[fifoMulticast](spec.Algorithm{
	Name:    "fifo-multicast",
	Title:   "FIFO-ordered multicast",
	Section: "15.4.3",
	Summary: "Each sender numbers its messages, and a receiver holds one back until it has delivered the " +
		"one before. It is built on basic multicast, and does not order the messages of different senders.",
	Rules: []spec.Rule{
		{ID: "FM1", Text: "To multicast, add 1 to one's count and send the message with that number to every member, oneself included."},
		{ID: "FM2", Text: "Hold a message back until its number is one more than the last delivered from its sender."},
		{ID: "FM3", Text: "Then deliver it, and any held back that are now next."},
	},
	Messages:    []string{"data"},
	Costs:       []string{"N messages per multicast, each with one number"},
	Mistakes:    fifoMulticastMistakes,
	Exam:        directExam,
	Unpromised:  []string{"agreement", "causal_order", "total_order"},
	Assumptions: []Assumption{NoLoss},
	Cost:        perMulticast("N", func(n int) int { return n }),
})

func (p *fifoMulticast) Init(c *Config, _ Ref) { p.Latest = make([]int, c.N) }
