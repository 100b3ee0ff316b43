package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

const (
	retriesKey = "retries"
	timeoutKey = "timeout"
)

var paxosAlgorithm = RunBy[paxos](spec.Algorithm{
	Name:    "paxos",
	Guesses: []string{"synod"},
	Title:   "Paxos",
	Section: "21.5.2",
	Summary: "A proposer first has a majority promise to ignore lower ballots, and learns from them any value that " +
		"may have been chosen. Only then does it ask them to accept. Any two majorities meet, so no crash, delay, loss or " +
		"duplicate can make two processes disagree, as long as nobody lies and stable storage lasts. It decides once a " +
		"proposer can reach a majority, and is left alone for two round trips.",
	Rules: []spec.Rule{
		{ID: "PX1", Text: "To propose, give up any ballot and begin a new one, (round, own id): send prepare to everyone, oneself " +
			"included. The round is one above any that it has used or promised, unless it is given. Ignore a proposal whose given " +
			"round is not above its own last. Ballots compare by round, and then by id."},
		{ID: "PX2", Text: "On prepare, if the ballot is above any that it has promised, promise it: reply promise, with the last " +
			"ballot that it accepted and that ballot's value, if any. Otherwise say nothing."},
		{ID: "PX3", Text: "With promises for its present ballot from a majority, send accept to everyone, once. The value is that " +
			"of the highest ballot that they report, or its own if they report none."},
		{ID: "PX4", Text: "On accept, unless the ballot is below its promise, accept the value, raise its promise to that ballot " +
			"and reply accepted. Otherwise say nothing."},
		{ID: "PX5", Text: "With accepted for its present ballot from a majority, end the ballot and send decide to everyone. " +
			"Decide the value, unless it has decided."},
		{ID: "PX6", Text: "On decide, unless it has decided, decide that value and give up any ballot. It goes on as an acceptor."},
		{ID: "PX7", Text: "If its ballot is still running after timeout ticks, begin another for the same proposal, in a round " +
			"one above any that it has used or promised. Do so up to retries times."},
		{ID: "PX8", Text: "Its promise, what it accepted and its own last round survive a crash. Its ballot and its decision do not."},
	},
	Messages: []string{"prepare", "promise", "accept", "accepted", "decide"},
	Keys: []process.Key{
		{
			Name: retriesKey, Shape: process.IntKey, Doc: "how many times a proposer tries again on a timeout",
			Guesses: []string{"retry", "attempts", "tries"}, Default: func(*Config) any { return 0 }, DefaultDoc: "0",
		},
		{
			Name: timeoutKey, Shape: process.IntKey, Min: 1, Doc: "the ticks that a proposer gives a ballot, if it has a retry left",
			Matters: func(c *Config) bool { return c.Int(retriesKey) > 0 },
			Default: func(c *Config) any { return 4 * c.LongestDelay }, DefaultDoc: "4 × the longest delay",
		},
	},
	Costs: []string{
		"5N messages for a ballot that meets no rival, N of each type",
		"4 message times until the proposer decides, and 5 until everyone does",
		"2f + 1 processes to decide with f down",
	},
	Mistakes:   paxosMistakes,
	Exam:       paxosExam,
	Inputs:     []*process.Input{proposal},
	Outputs:    []*process.Output{acceptance},
	Properties: []*spec.Property{paxosTermination(), &proposedValue, &uniformAgreement},
	Facts:      []spec.Fact{chosenFact},
	Unpromised: []string{"termination"},
	Picture:    paxosPicture,
	Cost:       paxosCost,
	Onlooker:   showChoices,
	Searches: []string{
		"processes: 3\nscript:\n  - {propose: p1, value: x}\n  - {propose: p3, value: y}\n",
	},
	Timers: true,
	Stale:  true,
})

// proposal is the script's verb. A round of 0 leaves the choice to the process.
var proposal = &process.Input{
	Name: "propose", Doc: "who begins a ballot", Guesses: []string{"proposer", "proposal", "prepare"},
	Guide: "begin a ballot for this value; round is 0, unless the script gives the round to use",
	Fields: []process.Key{
		{Name: "value", Shape: process.ValueKey, Doc: "the value that it would like to be chosen"},
		{Name: "round", Shape: process.IntKey, Min: 1, Doc: "the round of its ballot", Guesses: []string{"ballot", "number", "n"},
			Default: func(*Config) any { return 0 }, DefaultDoc: "one above any that it has seen"},
	},
	Words: process.Saying("proposes %v"),
	Handle: func(p process.Process, env *Env, args Args) {
		p.(proposer).onPropose(env, args.Value(0), args.Int(1))
	},
}

type proposer interface {
	onPropose(env *Env, v Value, round int)
}

// acceptance is not kept in the record: no property reads it, and a search would have more states.
var acceptance = &process.Output{
	Name: "accept", Guide: "say that this acceptor accepts a value in the ballot (round, id); the fact chosen counts these",
	Fields: []process.Key{
		{Name: "value", Shape: process.ValueKey}, {Name: "round", Shape: process.IntKey}, {Name: "id", Shape: process.IntKey},
	},
	Words: process.Saying("accepts %v in ballot (%v, %v)"),
	Note:  func(*process.Record, Args) (bool, error) { return true, nil },
}

func majority(c *Config) int { return c.N/2 + 1 }

func paxosCost(r *Run) (spec.Cost, bool) {
	ballots := Times(r, proposal) * (1 + r.Int(retriesKey))
	if ballots == 1 && Undisturbed(r) && r.FIFO && r.Duplicated == 0 {
		return Exactly(5*r.N, "5N").Worked("5 × %d", r.N), true
	}
	return AtMost(5*r.N*ballots, "5N per ballot").Worked("5 × %d × %d", r.N, ballots), r.Duplicated == 0
}
