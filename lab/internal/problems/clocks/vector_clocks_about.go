package clocks

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var vectorAlgorithm = RunBy[vectorClock](spec.Algorithm{
	Name:    "vector-clocks",
	Title:   "Vector clocks",
	Section: "14.4",
	Summary: "Each process keeps a count for every process: how many events there it has heard of. One stamp is smaller " +
		"than another if they differ and none of its entries is larger. That is so exactly when its event happened " +
		"before the other, so the stamps also tell which events are concurrent.",
	Rules: []spec.Rule{
		{ID: "VC1", Text: "A clock has an entry for each process, in the order of the processes. All start at 0."},
		{ID: "VC2", Text: "At every event, whether it sends, receives or does neither, the process adds 1 to its own entry. " +
			"The result is the event's stamp."},
		{ID: "VC3", Text: "A message carries the stamp of the event that sends it."},
		{ID: "VC4", Text: "On a receipt, the process first sets each entry to the larger of its own and the message's, and then " +
			"applies VC2."},
	},
	Keys:        figureKeys,
	Outputs:     []*process.Output{vectorStamp},
	Facts:       []spec.Fact{vectorStamps},
	Costs:       []string{"no messages of its own", "N numbers at each process, and N on each message"},
	Mistakes:    vectorMistakes,
	Assumptions: []Assumption{NoRecoveries},
	Exam:        algorithmExam,
	Onlooker:    cutWatcher,
})
