package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var suzukiKasamiAlgorithm = RunBy[suzukiKasami](spec.Algorithm{
	Name:    "suzuki-kasami",
	Title:   "Suzuki–Kasami",
	Section: "Suzuki and Kasami (1985)",
	Summary: "There is one token, as in the ring, but it moves only when someone asks. It carries the number " +
		"of each process's last served request, which tells a new request from a stale one, and the queue " +
		"of those who wait.",
	Rules: []spec.Rule{
		{ID: "SK1", Text: "With the token, enter at once. Without it, add 1 to one's request number and send that to all others."},
		{ID: "SK2", Text: "Note the highest number seen from each process. A request is outstanding if that is one " +
			"more than the token has served. A holder that is not inside sends the token to such a requester."},
		{ID: "SK3", Text: "Enter when the token arrives."},
		{ID: "SK4", Text: "On leaving, mark one's own number as served. Add to the token's queue, in process order, " +
			"each outstanding request that is not in it. Send the token to the first, or keep it if there is none."},
	},
	Messages:    []string{"request", "token"},
	Keys:        []process.Key{FirstProcessKey("token", "who has the token at first")},
	Costs:       []string{"N messages per entry, or none for the holder of the token", "client delay 2 or 0, synchronization delay 1"},
	Mistakes:    suzukiKasamiMistakes,
	Exam:        suzukiKasamiExam,
	Unpromised:  []string{"ME3"},
	Assumptions: []Assumption{NoCrashes, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		return AtMost(r.N*entries(r), "N per entry").Worked("%d × %d", r.N, entries(r)), Undisturbed(r)
	},
})

func (p *suzukiKasami) Init(c *Config, _ Ref) { p.State, p.Requested = released, make([]int, c.N) }
