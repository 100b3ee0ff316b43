package algorithms

import "coordlab/lab/internal/process"

// Consensus by flooding: pass on every new value for f + 1 rounds, one of which has no crash.
type floodingConsensus struct {
	process.Passive
	Round   int     `var:"round" doc:"the round that it is in"`
	Known   []Value `var:"known" doc:"every value that it has seen, shorter ones first, and then in alphabetical order"`
	Unsent  []Value // those of Known that it has not sent
	Decided bool
}

type flood struct {
	Values []Value `var:"values"`
}

func (flood) Type() string { return "propose" }

func (p *floodingConsensus) OnStart(env *Env, _ bool) {
	p.learn(env.Values(process.ProposalsKey)[env.Self])
	p.beginRound(env)
}

// FC1: in each round, send all others the values not sent before, even if there are none.
func (p *floodingConsensus) beginRound(env *Env) {
	p.Round++
	env.Multicast(env.Others(), flood{p.Unsent})
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
	switch {
	case p.Round == 1:
		env.Because("FC1", "it sends its own proposal, %v", p.Unsent)
	case len(p.Unsent) == 0:
		env.Because("FC1", "it has nothing new, so its message is empty")
	default:
		env.Because("FC1", "it passes on what is new: %v", p.Unsent)
	}
	p.Unsent = nil
}

// FC2: add the values that arrive to those known.
func (p *floodingConsensus) OnMessage(env *Env, _ Ref, m Message) {
	if p.Decided {
		env.Because("FC2", "it has already decided, so this comes too late")
		return
	}
	news := unknown(m.(flood).Values, p.Known)
	for _, v := range news {
		p.learn(v)
	}
	if len(news) == 0 {
		env.Because("FC2", "nothing in it is new")
	} else {
		env.Because("FC2", "it learns %v", news)
	}
}

func (p *floodingConsensus) learn(v Value) {
	p.Known, p.Unsent = withValue(p.Known, v), withValue(p.Unsent, v)
}

// FC3: after the last round, decide the smallest value known.
func (p *floodingConsensus) OnTimer(env *Env, _ string) {
	if p.Round < env.Int("rounds") {
		p.beginRound(env)
		return
	}
	values := ascending(p.Known)
	p.Decided, p.Unsent = true, nil
	env.Decide(values[0])
	env.Because("FC3", "round %v was the last: minimum(%v) = %v", p.Round, values, values[0])
}

func floodingMessages(c *Config) int { return min(c.Int("rounds"), maxMessages+1) * c.N * (c.N - 1) }

var floodingConsensusAlgorithm = process.Algorithm{
	Name:    "flooding-consensus",
	Title:   "Consensus by flooding",
	Problem: process.Consensus,
	Summary: "In each of f + 1 rounds, everyone passes on the values that it has learned. At most f " +
		"processes crash, so one round has no crash, and after it all survivors know the same values.",
	Rules: []process.Rule{
		{ID: "FC1", Text: "In each round, send all others the values not sent before, even if there are none."},
		{ID: "FC2", Text: "Add the values that arrive to those known."},
		{ID: "FC3", Text: "After the last round, decide the smallest value known (as numbers, if all are)."},
	},
	Messages: []string{"propose"},
	Keys: []process.Key{
		proposalsKey,
		{
			Name: process.FaultsKey, Shape: process.IntKey, Doc: "f, the crashes that it is meant to survive",
			Default: func(*Config) any { return 1 }, DefaultDoc: "1",
		},
		{
			Name: "rounds", Shape: process.IntKey, Min: 1, Doc: "how many rounds it runs",
			Default: func(c *Config) any { return c.Int(process.FaultsKey) + 1 }, DefaultDoc: "faults + 1",
		},
		roundLengthKey,
	},
	Costs:    []string{"f + 1 rounds", "(f+1)N(N−1) messages without crashes"},
	New:      func(*Config, Ref) process.Process { return &floodingConsensus{} },
	Examples: []process.Process{&floodingConsensus{}},
	Assumptions: []Assumption{{
		Text: "there are at least f + 1 rounds",
		Broken: func(r *Conditions) string {
			rounds, f := r.Int("rounds"), r.Int(process.FaultsKey)
			return when(rounds <= f, r, "rounds = %v ≤ f = %v", rounds, f)
		},
	}, atMostFaults("at most f processes crash"), roundsAreLongEnough, noRecoveries, noLoss},
	Cost: func(r *Conditions) (process.Cost, bool) {
		cost := exactly(floodingMessages(r.Config), "N(N−1) per round: %d × %d × %d", r.N, r.N-1, r.Int("rounds"))
		cost.AtMost = !r.Crashed.Empty()
		return cost, r.Finished && r.Recovered.Empty()
	},
	Timers: true,
	Rounds: true,
	Size:   floodingMessages,
	Check: func(c *Config) *process.Refusal {
		return refuseIfLarge(floodingMessages(c), "rounds", "each round sends N(N−1): use fewer rounds, faults or processes")
	},
}
