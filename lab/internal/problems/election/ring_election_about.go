package election

import (
	"cmp"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var ringElectionAlgorithm = spec.Algorithm{
	Name:    "ring-election",
	Guesses: []string{"chang-roberts", "lcr"},
	Title:   "Ring election",
	Section: "15.3",
	Summary: "Ids travel clockwise round a ring, and each process lets only larger ones pass. The " +
		"process whose own id comes back has the largest, and announces that it has won.",
	Rules: []spec.Rule{
		{ID: "RE1", Text: "To begin, become a participant and send one's id clockwise. A participant, or " +
			"one that has already elected someone, does not begin. The book lacks that last rule, and elect_again: true drops it."},
		{ID: "RE2", Text: "Forward a larger id, and become a participant."},
		{ID: "RE3", Text: "Replace a smaller id with one's own and become a participant. One that is a " +
			"participant already discards it."},
		{ID: "RE4", Text: "A process that receives its own id has won. It becomes a non-participant and sends elected."},
		{ID: "RE5", Text: "On elected, record the winner, become a non-participant and forward it, until it is back."},
		{ID: "RL1", Variant: true, Text: "With method: list, begin by sending a list of one's own id. Its messages skip the starter's suspects."},
		{ID: "RL2", Variant: true, Text: "With method: list, add one's id to another's list and pass it on."},
		{ID: "RL3", Variant: true, Text: "With method: list, a starter whose list is back sends elected round the ring with its largest id."},
		{ID: "RS1", Variant: true, Text: "With method: highest-starter, begin by sending one's id in a run marked as one's own."},
		{ID: "RS2", Variant: true, Text: "With method: highest-starter, ignore the run of a lower starter than one already seen."},
		{ID: "RS3", Variant: true, Text: "With method: highest-starter, pass on the larger id. Whoever receives its own sends elected round the ring."},
	},
	Messages: []string{"election", "elected"},
	Keys: []process.Key{
		ChoiceKey("method", "one id and participant flags, a growing list of ids, or only the highest starter's run",
			"participants", "list", "highest-starter"),
		FlagKey("discard", "whether a participant discards a smaller id; false is a misreading", true),
		electAgainKey,
	},
	Costs: []string{
		"one starter, d hops before the winner: 2N + d messages, at worst (N−1) + N + N = 3N−1",
		"all start: from 3N−1 (ids rising) to N(N+1)/2 + N (ids falling)",
	},
	New:      inRing[variedRing],
	Examples: []process.Process{&ringElection{}, &listElection{}, &starterElection{}},
	Mistakes: ringElectionMistakes,
	Exam:     ringElectionExam,
	Assumptions: []Assumption{
		{Text: "no crash breaks the ring", Broken: brokenRing},
		NoLoss, someoneStarts,
	},
	Cost: ringElectionCost,
	Ring: true,
	Check: func(c *Config) *spec.Refusal {
		switch {
		case c.Word("method") == "participants":
		case !c.Flag("discard"):
			return &spec.Refusal{Key: "discard", Problem: "only the method with participants has a discard rule",
				Fix: "remove discard or method"}
		case c.Flag(electAgainKey.Name):
			return &spec.Refusal{Key: electAgainKey.Name, Problem: "only the method with participants has this choice",
				Fix: "remove elect_again or method"}
		}
		return nil
	},
}

// inRing makes the processes of a scenario's method. Those with participant flags are of the type P.
func inRing[P any](c *Config, self Ref) process.Process {
	switch c.Word("method") {
	case "list":
		return &listElection{Elected: Nobody}
	case "highest-starter":
		return &starterElection{Starter: Nobody, Elected: Nobody}
	}
	return Make[P](c, self)
}

func (p *variedRing) Init(c *Config, _ Ref) { p.Elected, p.Again = Nobody, c.Flag(electAgainKey.Name) }

// highest returns the process with the largest id.
func highest(c *Config) Ref { return c.WithID(slices.Max(c.IDs[:c.N])) }

// brokenRing allows no crash, except that the list may skip exactly those that are down for good.
func brokenRing(r *Run) string {
	if r.Word("method") != "list" {
		how := NoCrashes.Broken(r)
		if how != "" && slices.ContainsFunc(Starters(r), func(s Starter) bool { return !s.Suspects.Empty() }) {
			how += `, and only "method: list" skips suspects`
		}
		return how
	}
	var unskipped Set
	for _, starter := range Starters(r) {
		unskipped = unskipped.Union(r.Crashed.Minus(starter.Suspects))
	}
	return cmp.Or(Those(r, unskipped, "crashed unsuspected"), mistakenSuspicion(r), NoRecoveries.Broken(r))
}

func ringElectionCost(r *Run) (spec.Cost, bool) {
	n, starters := r.N, len(Starters(r))
	switch {
	case starters == 0 || !r.Finished() || r.Lost > 0 || brokenRing(r) != "":
		return spec.Cost{}, false
	case r.Word("method") == "list":
		live := n - r.Crashed.Len()
		return Exactly(2*live*starters, "two laps of the live per starter").Worked("2 × %d × %d", live, starters), true
	case starters == 1:
		d := (int(highest(r.Config)-Starters(r)[0].Process) + n) % n
		return Exactly(2*n+d, "2N + d, starting d hops before the winner").Worked("2 × %d + %d", n, d), true
	}
	return AtMost(n*(n+1)/2+n, "N(N+1)/2 + N"), r.FIFO && r.Flag("discard") && !r.Flag(electAgainKey.Name) &&
		r.Word("method") == "participants"
}
