package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var deadlockFreeRules = []spec.Rule{
	{ID: "MD1", Text: "To enter, add one to the clock and send a request stamped (clock, id) to the whole " +
		"voting set. The smaller stamp has priority. A voter's clock rises to each timestamp that it receives."},
	{ID: "MD2", Text: "A free voter replies. A locked one queues the request by priority, and sends failed " +
		"unless the request beats the holder's and all those queued."},
	{ID: "MD3", Text: "If it beats them all, send inquire to the holder (once), and failed to every other " +
		"queued request that has not been told."},
	{ID: "MD4", Text: "While waiting, remember an inquire for a vote that is held. Ignore any other."},
	{ID: "MD5", Text: "A process is blocked by a voter that sent failed, or to which it yielded, until that " +
		"voter replies. Whenever it is blocked, it yields every vote that has been asked back."},
	{ID: "MD6", Text: "On a yield, a voter requeues the holder and replies to the earliest request."},
	{ID: "MD7", Text: "Enter when all K voters have replied."},
	{ID: "MD8", Text: "On leaving, send a release to the whole set. Each voter then replies to the earliest " +
		"in its queue, or else its vote is free."},
}

var deadlockFreeMaekawaAlgorithm = RunBy[yieldingMaekawa](spec.Algorithm{
	Name:    "maekawa-deadlock-free",
	Title:   "Maekawa's voting without deadlock",
	Section: "15.2",
	Summary: "Requests carry timestamps. A voter that hears of an earlier request asks for its vote " +
		"back, and a process that knows it cannot win yet gives the vote up, so no circle of waiting lasts.",
	Rules:    deadlockFreeRules,
	Messages: []string{"request", "reply", "release", "failed", "inquire", "yield"},
	Keys:     []process.Key{votingSetsKey, countSelfKey},
	Costs: []string{
		"3K messages per entry when nobody competes, and more when votes are asked back",
		"client delay 2, synchronization delay 2",
	},
	Exam:        deadlockFreeMaekawaExam,
	Facts:       append([]spec.Fact{timestampsFact}, votingSetFacts...),
	Mistakes:    deadlockFreeMistakes,
	Unpromised:  []string{"ME3"},
	Assumptions: []Assumption{setsIntersect, setsHoldOwners, votersStayUp, NoLoss, FIFOLinks},
	Cost: func(r *Run) (spec.Cost, bool) {
		return votingCost(r), Undisturbed(r) && r.FIFO && requesters(r).Len() == 1
	},
	Traits:    votersPermit,
	Uncounted: uncountedSelf,
	Warnings:  votingSetWarnings,
})

func (p *yieldingMaekawa) Timestamp() int { return p.Clock }

func (p *yieldingMaekawa) Init(*Config, Ref) { p.State, p.VotedFor = released, Nobody }
