package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var noLockAlgorithm = RunBy[noLock](spec.Algorithm{
	Name:    "no-lock",
	Title:   "No lock",
	Section: "15.2",
	Summary: "Every process enters as soon as it likes. It reads a shared counter on entering and " +
		"writes back one more on leaving, so two that overlap lose an update.",
	Rules: []spec.Rule{
		{ID: "NL1", Text: "Enter at once, and read the counter."},
		{ID: "NL2", Text: "On leaving, write back one more than was read."},
	},
	Costs:      []string{"no messages and no delay"},
	Mistakes:   noLockMistakes,
	Exam:       noLockExam,
	Unpromised: []string{"ME1"},
	Facts:      counterFacts,
	Onlooker:   showCounter,
})

func (p *noLock) Init(*Config, Ref) { p.State = released }
