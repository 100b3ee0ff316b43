package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var benOrAlgorithm = RunBy[benOr](spec.Algorithm{
	Name:    "ben-or",
	Title:   "Ben-Or's randomised consensus",
	Section: "Ben-Or (1983)",
	Summary: "Processes agree on 0 or 1 with no timers at all, while fewer than half crash. In each phase they look for a " +
		"value that a majority holds, and those that hear of none toss a coin. No timing and no coin can make two disagree. " +
		"Sooner or later all the coins fall the same way, so it ends with probability 1, although no number of phases is certain.",
	Rules: []spec.Rule{
		{ID: "BO1", Text: "Begin each phase, from 1, by sending report(phase, estimate) to everyone, oneself included. The first " +
			"estimate is one's own proposal."},
		{ID: "BO2", Text: "With N − f reports of this phase, send propose(phase, v) to everyone if more than N/2 of them say v, and " +
			"otherwise propose(phase, ?). Then wait for N − f proposals of this phase."},
		{ID: "BO3", Text: "If more than f of those proposals say v, decide v."},
		{ID: "BO4", Text: "Otherwise, if any says v, begin the next phase with v as the estimate."},
		{ID: "BO5", Text: "If all say ?, toss a coin, and begin the next phase with its side as the estimate."},
		{ID: "BO6", Text: "On deciding, send decide(v) to all others, and ignore everything from then on. On decide(v), decide v."},
		{ID: "BO7", Text: "Count one report and one proposal from each process in a phase. Ignore one that comes too late. Keep " +
			"one that comes early, and when its turn comes use all that were kept, even if they are more than N − f."},
	},
	Messages: []string{reports, proposals, "decide"},
	Keys: []process.Key{bitsKey(), FaultsKey("f, the crashes that it is meant to survive; below N/2",
		"the most that is below N/2", func(c *Config) int { return (c.N - 1) / 2 })},
	Costs: []string{
		"2N² messages in each phase, and N(N−1) to tell of the decision",
		"one phase if all propose the same",
		"otherwise a number of phases that is constant on average if f is about √N, and exponential in N if f is near N/2",
	},
	Mistakes:    benOrMistakes,
	Exam:        benOrExam,
	Outputs:     []*process.Output{newPhase},
	Properties:  []*spec.Property{hopedForTermination(), &uniformAgreement},
	Facts:       []spec.Fact{phasesFact},
	Unpromised:  []string{"termination"},
	Assumptions: []Assumption{AtMostFaults("at most f processes crash"), NoRecoveries, NoLoss},
	Cost:        benOrCost,
	Check:       checkBenOr,
	Sweep:       []string{phasesFact.Name, "time"},
	Picture:     benOrPicture,
	Bounds: []spec.Bound{{
		Name: "phases", Doc: "the last phase that a search lets a process begin",
		Assumption: "no process goes beyond phase %v; nothing is proved of later phases",
		Passed:     func(r *process.Record, limit int) bool { return r.Own.(*Record).Phase > limit },
		Least:      1, SafetyOnly: true,
	}},
	Searches: []string{"processes: 3\nproposals: [0, 1, 1]\nexplore: {phases: 2}\n"},
	Coins:    true,
	Stale:    true,
})

// bitsKey has a default, so that a sweep can vary N and keep the proposals split.
func bitsKey() process.Key {
	key := ProposalsKey
	key.Doc, key.DefaultDoc = "the value that each process proposes: 0 or 1", "0 and 1 in turn"
	key.Default = func(c *Config) any { return slices.Repeat([]Value{zero, one}, c.N)[:c.N] }
	return key
}

func checkBenOr(c *Config) *spec.Refusal {
	for p, v := range Proposals(c) {
		if v != zero && v != one {
			return &spec.Refusal{Key: ProposalsKey.Name, Problem: c.Format("%v proposes %v, but ben-or agrees on one bit", Ref(p), v),
				Fix: "write 0 or 1 for each process"}
		}
	}
	f := c.Int(process.FaultsKey)
	return RefuseIf(2*f >= c.N, process.FaultsKey,
		c.Format("ben-or needs N > 2f, but N = %v and f = %v: those that it waits for would be no majority", c.N, f),
		c.Format("use faults: %v or fewer; to see it block, list more crashes than that", (c.N-1)/2))
}

var newPhase = &process.Output{
	Name: "begin_phase", Guide: "say that it begins this phase; the fact phases and the bound explore.phases read these",
	Fields: []process.Key{{Name: "phase", Shape: process.IntKey}},
	Words:  process.Saying("begins phase %v"),
	Note: func(r *process.Record, args Args) (bool, error) {
		r.Own.(*Record).Phase = args.Int(0)
		return true, nil
	},
}

var phasesFact = spec.Fact{
	Name: "phases", Type: WholeNumber, Doc: "the phase in which the first process decided; null if none did",
	Value: func(r *Run) any {
		reached := make([]int, r.N)
		for i := range r.Moments {
			switch m := &r.Moments[i]; m.Output {
			case newPhase:
				reached[m.Process] = m.Args.Int(0)
			case Decision:
				return reached[m.Process]
			}
		}
		return nil
	},
}

func benOrCost(r *Run) (spec.Cost, bool) {
	last := 0
	for i := range r.Moments {
		if m := &r.Moments[i]; m.Output == newPhase {
			last = max(last, m.Args.Int(0))
		}
	}
	cost := AtMost(2*r.N*r.N*last+r.N*(r.N-1), "2N² per phase begun, and N(N−1)")
	return cost.Worked("2 × %d² × %d + %d × %d", r.N, last, r.N, r.N-1), r.Recovered.Empty()
}
