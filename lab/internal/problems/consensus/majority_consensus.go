package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Consensus by majority: collect everyone's proposal, and apply the same function to them.
type majorityConsensus struct {
	Passive
	Awaiting Set     `var:"awaiting" doc:"those whose proposal it still needs"`
	Values   []Value // by proposer
}

// MC1: multicast one's proposal to the others.
func (p *majorityConsensus) OnStart(env *Env, _ bool) {
	own := Proposals(env.Config)[env.Self]
	p.Awaiting, p.Values = env.Others(), make([]Value, env.N)
	p.Values[env.Self] = own
	env.Multicast(p.Awaiting, Proposal{Value: own})
	env.Because("MC1", "it proposes %v to everyone else", own)
	p.decideIfComplete(env)
}

// MC2: collect the proposals. It says whether this one is new.
func (p *majorityConsensus) collect(env *Env, from Ref, m Message) bool {
	chain, v := m.(process.Claim).Claim(from)
	proposer := chain[0]
	if !p.Awaiting.Has(proposer) {
		env.Because("MC2", "it already has %v's proposal", proposer)
		return false
	}
	p.Awaiting.Remove(proposer)
	p.Values[proposer] = v
	relayIfReliable(env, proposer, v)
	if !p.Awaiting.Empty() {
		env.Because("MC2", "it notes %v for %v, and still needs %v", v, proposer, Listed(env, p.Awaiting))
	}
	return true
}

// MC3: with all N values, decide the one that more than half hold.
func (p *majorityConsensus) decideIfComplete(env *Env) {
	if p.Awaiting.Empty() {
		env.Because("MC3", "it now has every proposal")
		decideAmong(env, p.Values)
		p.Values = nil
	}
}

func (p *majorityConsensus) OnMessage(env *Env, from Ref, m Message) {
	if p.collect(env, from, m) {
		p.decideIfComplete(env)
	}
}
