package algorithms

import "coordlab/lab/internal/process"

// Consensus by majority: collect everyone's proposal, and apply the same function to them.
type majorityConsensus struct {
	process.Passive
	Awaiting Set     `var:"awaiting" doc:"those whose proposal it still needs"`
	Values   []Value // by proposer
}

// MC1: multicast one's proposal to the others.
func (p *majorityConsensus) OnStart(env *Env, _ bool) {
	own := env.Values(process.ProposalsKey)[env.Self]
	p.Awaiting, p.Values = env.Others(), make([]Value, env.N)
	p.Values[env.Self] = own
	env.Multicast(p.Awaiting, process.Proposal{Value: own})
	env.Because("MC1", "it proposes %v to everyone else", own)
	p.decideIfComplete(env)
}

// MC2: collect the proposals. Reliable multicast passes each one on, the first time it is seen.
func (p *majorityConsensus) onProposal(env *Env, proposer Ref, v Value) {
	if !p.Awaiting.Has(proposer) {
		env.Because("MC2", "it already has %v's proposal", proposer)
		return
	}
	p.Awaiting.Remove(proposer)
	p.Values[proposer] = v
	if isReliable(env.Config) {
		env.Multicast(env.Others(), process.Relayed{Value: v, Origin: proposer})
		env.Because("MC2", "%v's proposal is new to it, so it passes it on", proposer)
	}
	if !p.Awaiting.Empty() {
		env.Because("MC2", "it notes %v for %v, and still needs %v", v, proposer, listed(env, p.Awaiting))
	}
	p.decideIfComplete(env)
}

// MC3: with all N values, decide the one that more than half hold.
func (p *majorityConsensus) decideIfComplete(env *Env) {
	if !p.Awaiting.Empty() {
		return
	}
	function := env.Word("decide")
	var decision Value
	switch function {
	case "majority":
		decision = majority(p.Values, process.Bottom)
	case "plurality":
		decision = plurality(p.Values)
	case "minimum":
		decision = ascending(p.Values)[0]
	case "maximum":
		decision = ascending(p.Values)[env.N-1]
	}
	env.Decide(decision)
	env.Because("MC3", "it now has every proposal")
	env.Because("MC3", "%v(%v) = %v", function, p.Values, decision)
	p.Values = nil
}

func (p *majorityConsensus) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case process.Proposal:
		p.onProposal(env, from, m.Value)
	case process.Relayed:
		p.onProposal(env, m.Origin, m.Value)
	}
}

func isReliable(c *Config) bool { return c.Word("multicast") == "reliable" }

func proposalsCost(c *Config) process.Cost {
	n := c.N
	if isReliable(c) {
		return exactly(n*n*(n-1), "N²(N−1): %d × %d × %d", n, n, n-1)
	}
	return exactly(n*(n-1), "N(N−1): %d × %d", n, n-1)
}

var majorityConsensusAlgorithm = process.Algorithm{
	Name:    "majority-consensus",
	Title:   "Consensus by majority",
	Problem: process.Consensus,
	Summary: "Everyone collects all N proposals and applies the same function to them, so all decide " +
		"alike. One crash can block it, and one traitor can split it.",
	Rules: []process.Rule{
		{ID: "MC1", Text: "Multicast one's proposal to the others."},
		{ID: "MC2", Text: "Collect the proposals. With reliable multicast, also pass each on to all others " +
			"the first time that it is seen."},
		{ID: "MC3", Text: "With all N values, decide the one that more than half hold, or ⊥ if there is none."},
	},
	Messages: []string{"propose"},
	Keys: []process.Key{
		proposalsKey,
		choiceKey("multicast", "reliable multicast passes every proposal on", "basic", "reliable"),
		choiceKey("decide", "the function of the N values; plurality is the most frequent, or ⊥ on a tie",
			"majority", "plurality", "minimum", "maximum"),
	},
	Costs:       []string{"N(N−1) messages with basic multicast", "N²(N−1) with reliable multicast"},
	New:         func(*Config, Ref) process.Process { return &majorityConsensus{} },
	Examples:    []process.Process{&majorityConsensus{}},
	Assumptions: []Assumption{noCrashes, noTraitors, noLoss},
	Cost: func(r *Conditions) (process.Cost, bool) {
		cost := proposalsCost(r.Config)
		cost.AtMost = r.Silences > 0
		return cost, undisturbed(r)
	},
	Traitors: true,
	Size:     func(c *Config) int { return proposalsCost(c).Messages },
	Check: func(c *Config) *process.Refusal {
		if !isReliable(c) {
			return nil
		}
		return refuseIfLarge(proposalsCost(c).Messages, "multicast",
			"reliable multicast sends N²(N−1): use at most 126 processes, or basic multicast")
	},
}
