package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var lamportMutexAlgorithm = RunBy[lamportMutex](spec.Algorithm{
	Name:    "lamport-mutex",
	Title:   "Lamport's queue algorithm",
	Section: "Lamport (1978)",
	Summary: "Everyone keeps the requests in a queue by (timestamp, id), and enters when its own is first. " +
		"A reply gives no permission: it only shows that no earlier request is still on that link. " +
		"Ricart–Agrawala saves the releases by holding replies back.",
	Rules: []spec.Rule{
		{ID: "LM1", Text: "To enter, stamp a request (clock, id), put it in one's own queue and send it to all others."},
		{ID: "LM2", Text: "On a request, put it in the queue by its stamp and reply at once."},
		{ID: "LM3", Text: "Enter when one's own request is first in the queue, and a request, reply or release " +
			"with a later stamp has come from every other process."},
		{ID: "LM4", Text: "On leaving, take one's request off the queue and send a release to all others, who do the same."},
		{ID: "LM5", Text: "The clock ticks once in each request, exit, application send and receipt. A receipt " +
			"first takes the larger of the two clocks. Every message carries the clock."},
	},
	Searches:    []string{"processes: 3\nscript:\n  - {request: [p1, p2]}\n", askTwice},
	Messages:    []string{"request", "reply", "release"},
	Keys:        []process.Key{clocksKey},
	Costs:       []string{"3(N−1) messages per entry", "client delay 2, synchronization delay 1"},
	Mistakes:    lamportMutexMistakes,
	Exam:        lamportMutexExam,
	Facts:       []spec.Fact{timestampsFact},
	Assumptions: []Assumption{FIFOLinks, NoCrashes, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		return Exactly(3*(r.N-1)*entries(r), "3(N−1) per entry").Worked("3 × %d × %d", r.N-1, entries(r)),
			Undisturbed(r) && r.Waiting().Empty()
	},
})

func (p *lamportMutex) Timestamp() int { return p.Mine.Time }

func (p *lamportMutex) Init(c *Config, self Ref) {
	p.State, p.Clock = released, c.Ints("clocks")[self]
}
