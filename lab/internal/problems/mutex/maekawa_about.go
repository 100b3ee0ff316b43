package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var maekawaAlgorithm = RunBy[variedMaekawa](spec.Algorithm{
	Name:    "maekawa",
	Title:   "Maekawa's voting",
	Section: "15.2",
	Summary: "A process needs the votes of its own voting set only, about √N of them. Any two sets " +
		"share a voter, who votes for one at a time, so two cannot both enter. But they can deadlock.",
	Rules: []spec.Rule{
		{ID: "MK1", Text: "To enter, become WANTED and send a request to the whole voting set, oneself included."},
		{ID: "MK2", Text: "A voter has one vote. It replies if the vote is free, and otherwise queues the request."},
		{ID: "MK3", Text: "Enter, and become HELD, when all K voters have replied."},
		{ID: "MK4", Text: "On leaving, become RELEASED and send a release to the whole set."},
		{ID: "MK5", Text: "On a release, a voter replies to the oldest in its queue, or else its vote is free."},
	},
	Messages: []string{"request", "reply", "release"},
	Keys: []process.Key{
		votingSetsKey, countSelfKey,
		ChoiceKey("vote_rule", `vote if not HELD "and" not yet voted; "or" is a misreading`, "and", "or"),
	},
	Costs: []string{
		"2K messages to enter and K to leave, for sets of K",
		"K = 2√N − 1 in a grid; N = K(K−1) + 1 in a projective plane",
		"client delay 2, synchronization delay 2",
	},
	Mistakes:   maekawaMistakes,
	Exam:       maekawaExam,
	Facts:      votingSetFacts,
	Unpromised: []string{"ME2", "ME3"},
	Assumptions: []Assumption{setsIntersect, setsHoldOwners, votersStayUp, NoLoss, {
		Text: "a voter votes for one process at a time",
		Broken: func(r *Run) string {
			return When(r.Word("vote_rule") == "or", r, `with "vote_rule: or" it votes whenever it is not HELD`)
		},
	}},
	Cost: func(r *Run) (spec.Cost, bool) {
		return votingCost(r), Undisturbed(r) && r.Waiting().Empty()
	},
	Traits:    votersPermit,
	Uncounted: uncountedSelf,
	Warnings:  votingSetWarnings,
})

func (p *maekawa) Init(*Config, Ref) { p.State, p.VotedFor = released, Nobody }
