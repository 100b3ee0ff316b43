package raftlog

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var raftRules = []spec.Rule{
	{ID: "RF1", Text: "Every message carries its sender's term. On a higher term, first take that term, as a follower " +
		"that has not voted. Refuse a request of a lower term, and ignore such a reply. " +
		"With refusals: silent, neither such a request nor a denied vote gets any answer."},
	{ID: "RF2", Text: "When the election timer fires, add one to the term, become a candidate, vote for oneself, and " +
		"send all others request_vote(term, last_index, last_term), which describes one's last entry."},
	{ID: "RF3", Text: "Answer with vote_reply(term, granted). Grant it unless one has voted for another in this term, " +
		"or the candidate's log is behind: its last term is lower, or that is equal and its log is shorter."},
	{ID: "RF4", Text: "A candidate with the votes of a majority leads. For each server it sets next_index just past " +
		"its own last entry and match_index to 0, and it sends a heartbeat."},
	{ID: "RF5", Text: "A leader adds a command to its log with its own term. Then, and at each heartbeat, it sends all " +
		"others append(term, prev_index, prev_term, entries, leader_commit), with all entries from that " +
		"server's next_index on. Indexes count from 1, and the term at index 0 is 0."},
	{ID: "RF6", Text: "On append, become a follower. Unless one's entry at prev_index has the term prev_term, " +
		"answer append_reply(term, false, prev_index)."},
	{ID: "RF7", Text: "Otherwise, if one's entry has another term than the one sent for its index, delete it and all " +
		"after it. Add the entries that are new. With last = prev_index + the number of entries sent, commit up to " +
		"the smaller of leader_commit and last, and answer append_reply(term, true, last)."},
	{ID: "RF8", Text: "On success, a leader raises match_index to the reply's index, and next_index past it. On a refusal " +
		"whose index is next_index − 1, and above match_index, it lowers next_index by one and sends again."},
	{ID: "RF9", Text: "A leader commits up to the highest index that a majority holds, itself included, but only if " +
		"that entry is of its own term."},
	{ID: "RF10", Text: "Term, vote and log are on stable storage, and a server starts or recovers as a follower. With " +
		"timeouts: random, a leader sends a heartbeat heartbeat_period ticks after its last. Any other server's election timer " +
		"runs for election_timeout plus 0 to jitter ticks, drawn at its start and at each of its elections. It " +
		"restarts when the server campaigns, grants a vote, hears the leader or stops leading."},
}

var raftAlgorithm = RunBy[raft](spec.Algorithm{
	Name:    "raft",
	Title:   "Raft",
	Section: "Ongaro and Ousterhout (2014)",
	Summary: "A majority elects a leader for each term, and the leader makes every log a copy of its own. Nobody " +
		"votes for a log that is behind its own, so each new leader has all that was committed. Timing decides " +
		"only whether it makes progress, and never whether it is safe.",
	Rules:    raftRules,
	Messages: []string{"request_vote", "vote_reply", "append", "append_reply"},
	Keys: []process.Key{
		logsKey, termKey,
		examined(ChoiceKey("timeouts", "scripted if the script fires the timers, or random if servers set their own, which needs until", "scripted", "random")),
		examined(ChoiceKey("refusals", "sent if a stale request or a denied vote gets a reply, or silent, which makes a search far smaller", "sent", "silent")),
		{
			Name: "election_timeout", Shape: process.IntKey, Matters: randomTimeouts, Min: 1, Guesses: []string{"timeout"},
			Doc:     "with timeouts: random, the fewest ticks of silence before an election",
			Default: func(c *Config) any { return 10 * max(1, c.LongestDelay) }, DefaultDoc: "10 × the longest delay",
		},
		{
			Name: "jitter", Shape: process.IntKey, Matters: randomTimeouts, Guesses: []string{"spread", "randomness"},
			Doc:     "the most ticks that chance adds to that",
			Default: func(c *Config) any { return c.Int("election_timeout") }, DefaultDoc: "election_timeout",
		},
		{
			Name: "heartbeat_period", Shape: process.IntKey, Matters: randomTimeouts, Min: 1, Guesses: []string{"period", "interval"},
			Doc:     "with timeouts: random, the ticks from one heartbeat to the next",
			Default: func(c *Config) any { return max(1, c.Int("election_timeout")/2) }, DefaultDoc: "half of election_timeout",
		},
	},
	Costs: []string{
		"an election: 2(N−1) messages, and 2(N−1) for the winner's first heartbeat",
		"a command: 2(N−1) messages; the leader commits it after one round trip, and the others at its next message",
		"mending a log: one more round trip for each index at which it does not match",
	},
	Mistakes:   raftMistakes,
	Exam:       raftExam,
	Unpromised: []string{progress.Name},
	Assumptions: []Assumption{
		{Text: "the starting logs are ones that Raft could have made", Broken: func(r *Run) string { return mismatchedLogs(r.Config) }},
	},
	Cost:     raftCost,
	Timers:   true,
	Coins:    true,
	Stale:    true,
	Ticking:  randomTimeouts,
	Check:    checkTerm,
	Warnings: raftWarnings,
	Bounds:   bounds,
})

func examined(key process.Key) process.Key {
	key.Examined = true
	return key
}

func (p *raft) Init(c *Config, self Ref) {
	*p = raft{Role: follower, Term: startingTerm(c), VotedFor: Nobody, Log: startingLog(c, self)}
}

func raftWarnings(c *Config) (warnings []string) {
	if where := mismatchedLogs(c); where != "" {
		warnings = append(warnings, "Raft could not have made these logs: "+where)
	}
	if period, timeout := c.Int("heartbeat_period"), c.Int("election_timeout"); randomTimeouts(c) && period >= timeout {
		warnings = append(warnings, c.Format("heartbeat_period = %v ≥ election_timeout = %v, so a server may time out "+
			"between a live leader's heartbeats", period, timeout))
	}
	return warnings
}

// raftCost knows the run in which one election is all that it takes, and no log needs mending.
func raftCost(r *Run) (spec.Cost, bool) {
	logs, all := startingLogs(r.Config), elections(r)
	calm := Undisturbed(r) && r.Duplicated == 0 && r.FIFO && !randomTimeouts(r.Config) && len(all) == 1 && all[0].wonIn > 0 &&
		!slices.ContainsFunc(logs, func(terms []int) bool { return !slices.Equal(terms, logs[0]) })
	if !calm {
		return spec.Cost{}, false
	}
	rounds := 2 // the votes, and the first heartbeat
	for _, m := range r.Moments {
		if m.Process == all[0].candidate && m.Step > all[0].wonIn && (m.Takes(commandInput) || m.Takes(heartbeatInput)) {
			rounds++
		}
	}
	return Exactly(2*(r.N-1)*rounds, "2(N−1) per election, command or heartbeat").Worked("2 × %d × %d", r.N-1, rounds), true
}
