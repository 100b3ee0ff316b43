package commit

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

const (
	timeoutKey  = "timeout"
	askPeersKey = "ask_peers"
)

var twoPhaseCommitAlgorithm = spec.Algorithm{
	Name:    "two-phase-commit",
	Guesses: []string{"2pc"},
	Title:   "Two-phase commit",
	Section: "17.3.1",
	Summary: "A coordinator asks every participant to vote, and commits only if all say yes. No crash, loss or " +
		"delay can make two processes disagree. The price is that one which has voted yes cannot decide alone, " +
		"so it blocks while the coordinator is down.",
	Rules: []spec.Rule{
		{ID: "TP1", Text: "At the start, the coordinator sends can_commit to every participant. Everyone begins to wait timeout ticks."},
		{ID: "TP2", Text: "On can_commit, a participant saves its vote and sends it. One that cannot commit, or has aborted, votes " +
			"no and aborts at once. One that votes yes is uncertain, and waits timeout ticks afresh."},
		{ID: "TP3", Text: "With all N votes, the coordinator saves its decision: commit if all are yes, and otherwise abort. " +
			"It sends do_commit or do_abort to those that voted yes. It ignores any vote after that."},
		{ID: "TP4", Text: "On do_commit or do_abort, a participant decides so, unless it has decided."},
		{ID: "TP5", Text: "A coordinator that times out aborts, and sends do_abort to those whose yes it has."},
		{ID: "TP6", Text: "A participant that times out aborts if it has not voted. An uncertain one sends get_decision to the " +
			"coordinator, once, and also to the other participants if ask_peers is true."},
		{ID: "TP7", Text: "A process that has decided answers get_decision with do_commit or do_abort. A participant that has " +
			"not voted aborts first. Any other says nothing."},
		{ID: "TP8", Text: "Votes and decisions survive a crash. A coordinator that recovers aborts if it has no decision, and " +
			"sends its decision to all. An undecided participant that recovers acts as on a timeout."},
	},
	Messages: []string{"can_commit", "vote", "do_commit", "do_abort", "get_decision"},
	Keys: []process.Key{
		votesKey,
		PositiveKey(timeoutKey, "the ticks that a process waits for the next message",
			"3 × the longest delay", func(c *Config) int { return 3 * c.LongestDelay }),
		FlagKey(askPeersKey, "whether an uncertain participant also asks the others: cooperative termination", false),
	},
	Costs: []string{
		"3N messages if nothing fails and all vote yes, and one fewer for each no",
		"3 message times until everyone knows",
	},
	Mistakes:   twoPhaseCommitMistakes,
	New:        WithServer[coordinator, participant],
	Examples:   []process.Process{&coordinator{}, &participant{}},
	Unpromised: []string{termination.Name},
	Cost: func(r *Run) (spec.Cost, bool) {
		against := Occurrences(r.Values(votesKey.Name), no)
		cost := Exactly(3*r.N, "3N").Worked("3 × %d", r.N)
		if against > 0 {
			cost = Exactly(3*r.N-against, "3N, less one for each no").Worked("3 × %d − %d", r.N, against)
		}
		return cost, Undisturbed(r) && r.Duplicated == 0 && !r.Hurried && r.Int(timeoutKey) >= 3*r.LongestDelay
	},
	Exam:   twoPhaseCommitExam,
	Server: serverName,
	Timers: true,
	Stale:  true,
}
