package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var clocksKey = process.Key{
	Guesses: []string{"timestamp", "stamp"},
	Name:    "clocks", Shape: process.IntsKey, Doc: "each process's starting Lamport clock",
	Default: func(c *Config) any { return make([]int, c.N) }, DefaultDoc: "0",
}

var ricartAgrawalaAlgorithm = RunBy[ricartAgrawala](spec.Algorithm{
	Name:    "ricart-agrawala",
	Guesses: []string{"ra"},
	Title:   "Ricart–Agrawala",
	Section: "15.2",
	Summary: "A process enters when everyone else has agreed. Of two that want to enter, the one " +
		"with the smaller (timestamp, id) goes first.",
	Rules: []spec.Rule{
		{ID: "RA1", Text: "To enter, become WANTED and multicast a request stamped (clock, id)."},
		{ID: "RA2", Text: "Defer a request while HELD, or while WANTED with a smaller stamp. Otherwise reply."},
		{ID: "RA3", Text: "Enter, and become HELD, when all N−1 others have replied."},
		{ID: "RA4", Text: "On leaving, become RELEASED and reply to all those deferred."},
		{ID: "RA5", Text: "The clock ticks once in each request, exit, application send and receipt. A receipt " +
			"first takes the larger of the two clocks. Every message carries the clock."},
	},
	Messages: []string{"request", "reply"},
	Keys: []process.Key{clocksKey, ChoiceKey("clock_ticks", "when the clock ticks: once a step, also for each reply sent, or only on requesting",
		"steps", "steps-and-replies", "requests")},
	Costs:       []string{"2(N−1) messages per entry", "client delay 2, synchronization delay 1"},
	Mistakes:    ricartAgrawalaMistakes,
	Exam:        ricartAgrawalaExam,
	Facts:       []spec.Fact{timestampsFact},
	Assumptions: []Assumption{NoCrashes, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		return Exactly(2*(r.N-1)*entries(r), "2(N−1) per entry").Worked("2 × %d × %d", r.N-1, entries(r)), Undisturbed(r)
	},
	Traits: &Permission{
		From:  func(c *Config, p Ref) Set { return c.Everyone().Minus(process.SetOf(p)) },
		Grant: "reply",
	},
})

func (p *ricartAgrawala) Timestamp() int { return p.Mine.Time }

func (p *ricartAgrawala) Init(c *Config, self Ref) {
	p.State, p.Clock = released, c.Ints("clocks")[self]
}
