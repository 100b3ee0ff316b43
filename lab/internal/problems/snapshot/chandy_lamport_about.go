package snapshot

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var chandyLamportAlgorithm = RunBy[chandyLamport](spec.Algorithm{
	Name:    "chandy-lamport",
	Title:   "Chandy–Lamport snapshot",
	Section: "14.5.3",
	Summary: "Processes pay each other while a snapshot records all the money, with no clock and no pause. Each records " +
		"its balance and sends a marker on every link. A link that keeps order then shows which transfers were in " +
		"transit: those between its receiver's recording and the marker.",
	Rules: []spec.Rule{
		{ID: "CL1", Text: "A process that is told to take a snapshot records its state, unless it has done so. Several may " +
			"begin the same snapshot."},
		{ID: "CL2", Text: "On recording its state, a process sends a marker on every outgoing link, before it sends anything " +
			"else. It begins to record every incoming link."},
		{ID: "CL3", Text: "On a marker, a process records its state if it has not done so. It then records that link, once, as " +
			"the transfers that have come on it since it recorded its state. For its first marker there are none."},
		{ID: "CL4", Text: "A transfer adds to its receiver's balance. If its link is being recorded, it is also noted as in transit."},
	},
	Messages: []string{"marker"},
	Keys:     []process.Key{spec.TopologyKey, balancesKey},
	Costs: []string{
		"one marker on each link, however many begin: N(N−1) if all are linked, and N in a ring",
		"at most D + 1 message times, where D is the most hops from the beginner to any process",
	},
	Mistakes: chandyLamportMistakes,
	Assumptions: []Assumption{FIFOLinks, NoLoss, NoCrashes, {
		Text:   "each message arrives only once",
		Broken: func(r *Run) string { return When(r.Duplicated > 0, r, "the network copied %v of them", r.Duplicated) },
	}},
	Cost: func(r *Run) (spec.Cost, bool) {
		return Exactly(countLinks(r.Config), "one marker on each link"), Undisturbed(r) && hasBegun(&r.View)
	},
	Check: func(c *Config) *spec.Refusal {
		if process.Sum(c.Ints(balancesKey.Name)) > mostMoney {
			return &spec.Refusal{Key: balancesKey.Name, Problem: "the balances add up to more than 1,000,000,000", Fix: "use smaller numbers"}
		}
		return RefuseIfLarge(countLinks(c), "processes", "use fewer processes, or a topology with fewer links")
	},
	Exam: chandyLamportExam,
})

func (p *chandyLamport) Init(c *Config, self Ref) {
	p.Balance, p.Arrived = c.Ints(balancesKey.Name)[self], map[Ref][]int{}
}
