package election

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var bullyAlgorithm = RunBy[variedBully](spec.Algorithm{
	Name:    "bully",
	Title:   "Bully election",
	Section: "15.3",
	Summary: "A process calls on everyone with a higher id, and takes over if none answers in time. " +
		"It survives crashes during an election, but only because it trusts its timeouts.",
	Rules: []spec.Rule{
		{ID: "BU1", Text: "To begin an election, set elected to ⊥ and send election to every higher id that is not suspected."},
		{ID: "BU2", Text: "If there is none, or none answers within timeout, elect oneself and send " +
			"coordinator to every lower id."},
		{ID: "BU3", Text: "On election, send an answer, and begin an election unless already in one."},
		{ID: "BU4", Text: "After the first answer, wait coordinator_timeout for a coordinator, and then begin again."},
		{ID: "BU5", Text: "On coordinator, elect the sender. That ends one's own election."},
		{ID: "BU6", Text: "A recovered process begins an election. Any other starts with the scenario's coordinator."},
	},
	Messages: []string{"election", "answer", "coordinator"},
	Keys: []process.Key{
		{
			Guesses: []string{"leader", "master"},
			Name:    "coordinator", Shape: process.ProcessKey, Doc: "whom all have elected at first",
			Default: func(*Config) any { return Nobody }, DefaultDoc: "none",
		},
		PositiveKey("timeout", "the ticks to wait for an answer",
			"2 × the longest delay", func(c *Config) int { return max(1, roundTrip(c)) }),
		PositiveKey("coordinator_timeout", "the ticks to wait for a coordinator after an answer",
			"2 × timeout", func(c *Config) int { return 2 * c.Int("timeout") }),
		ChoiceKey("skip_suspects", "who leaves out the starter's suspects when calling an election", "starter", "everyone"),
		ChoiceKey("announce_to", "who is sent coordinator: the lower ids, or all others", "lower", "all"),
		ChoiceKey("late_election", "a call that comes after the winner has announced: it announces again, or all "+
			"only answer (until the caller begins again)", "announce", "answer"),
	},
	Costs: []string{
		"best case, begun by the second highest when the highest is dead: N−2 messages",
		"worst case, begun by the lowest: N²−N−1, or one less if it suspects the dead process",
		"far more if calls keep arriving after the winner has announced, since each begins a new " +
			"election; late_election: answer prevents that",
	},
	Mistakes: bullyMistakes,
	Exam:     bullyExam,
	Assumptions: []Assumption{
		LongEnough("a live process answers within the timeout", "timeout", "2 × longest delay", roundTrip),
		{Text: "only crashed processes are suspected", Broken: mistakenSuspicion},
		{Text: "the winner does not crash once it has announced itself", Broken: crashedWinner},
		{Text: "nobody that stays up outranks the first coordinator", Broken: outrankedCoordinator},
		NoRecoveries, NoLoss, someoneStarts,
	},
	Cost:   bullyCost,
	Timers: true,
})

func roundTrip(c *Config) int { return 2 * c.LongestDelay }

func mistakenSuspicion(r *Run) string {
	for _, starter := range Starters(r) {
		if !starter.Mistaken.Empty() {
			return r.Format("%v suspected %v wrongly", starter.Process, r.Join(starter.Mistaken.Refs()))
		}
	}
	return ""
}

func crashedWinner(r *Run) string {
	// One that came back may have announced only afterwards, and breaks another assumption anyway.
	return Those(r, announcers(r).Intersect(r.Crashed).Minus(r.Recovered), "announced and crashed")
}

func outrankedCoordinator(r *Run) string {
	first := r.Process("coordinator")
	if first == Nobody {
		return ""
	}
	return Those(r, above(r.Config, first).Minus(r.Crashed), r.Format("outranked %v", first))
}

// inLockStep says whether one process began an election that then spread at an even pace.
func inLockStep(r *Run) bool {
	return r.Uniform && r.LongestDelay > 0 && len(Starters(r)) == 1 && r.Crashed.Equal(r.DownAtOnce)
}

// bullyCost knows the textbook's two cases, in which only the highest process is dead.
func bullyCost(r *Run) (spec.Cost, bool) {
	dead := process.SetOf(highest(r.Config))
	textbook := r.Finished() && inLockStep(r) && r.Crashed.Equal(dead) && r.Recovered.Empty() && r.Lost == 0 &&
		r.Int("timeout") >= roundTrip(r.Config) && r.Int("coordinator_timeout") > r.Int("timeout") &&
		r.Word("announce_to") == "lower"
	if !textbook || !Starters(r)[0].Mistaken.Empty() {
		return spec.Cost{}, false
	}
	n, starter := r.N, Starters(r)[0]
	rank, suspected := above(r.Config, starter.Process).Len(), starter.Suspects.Equal(dead)
	switch {
	case rank == 1 && suspected:
		return Exactly(n-2, "the best case, N−2"), true
	case rank < n-1:
		return spec.Cost{}, false
	case !suspected:
		return Exactly(n*n-n-1, "the worst case, N²−N−1"), true
	case r.Word("skip_suspects") == "starter":
		return Exactly(n*n-n-2, "the worst case less the call to the suspect, N²−N−2"), true
	}
	return Exactly(n*n-2*n, "one election each, N²−2N"), onlyAnswersLate(r.Config)
}

func (p *bully) Init(*Config, Ref) { p.State, p.Elected = idle, Nobody }
