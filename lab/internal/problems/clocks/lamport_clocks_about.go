package clocks

import (
	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var lamportAlgorithm = RunBy[lamportClock](spec.Algorithm{
	Name:    "lamport-clocks",
	Title:   "Lamport clocks",
	Section: "14.4",
	Summary: "Each process counts its events, and a message pulls its receiver's count past its sender's. So an event " +
		"that happened before another has a smaller stamp. The converse fails: a smaller stamp may belong to a " +
		"concurrent event.",
	Rules: []spec.Rule{
		{ID: "LC1", Text: "A clock starts at 0. At every event, whether it sends, receives or does neither, the process adds 1 " +
			"to its clock. The result is the event's stamp."},
		{ID: "LC2", Text: "A message carries the stamp of the event that sends it."},
		{ID: "LC3", Text: "On a receipt, the process first sets its clock to the larger of its clock and the message's stamp, " +
			"and then applies LC1."},
	},
	Keys:    figureKeys,
	Outputs: []*process.Output{numberStamp},
	Facts: []spec.Fact{
		stampsFact(fact.Of(fact.ByName, fact.Int), "each event's Lamport timestamp", func(stamp []int) any { return stamp[0] }),
	},
	Costs:       []string{"no messages of its own", "one number at each process, and one on each message"},
	Mistakes:    lamportMistakes,
	Unpromised:  []string{converse.Name},
	Assumptions: []Assumption{NoRecoveries},
	Exam:        algorithmExam,
	Onlooker:    cutWatcher,
})
