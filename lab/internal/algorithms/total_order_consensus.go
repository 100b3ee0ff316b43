package algorithms

import (
	"slices"

	"coordlab/lab/internal/process"
)

// Consensus on totally ordered multicast: everyone delivers the same proposal first.
type totalOrderConsensus struct {
	process.Passive
	sequencedQueue
	Proposals map[Value]Value // by proposer's name, since two may propose the same value
}

// TC1: multicast one's proposal, in total order.
func (*totalOrderConsensus) OnStart(env *Env, _ bool) {
	own := env.Values(process.ProposalsKey)[env.Self]
	env.Multicast(env.Everyone(), process.Proposal{Value: own})
	env.Because("TC1", "it multicasts its proposal, %v, known as m_%v", own, env.Self)
}

// TC2: decide the first proposal that is delivered.
func (p *totalOrderConsensus) onDelivery(env *Env, message Value) {
	if p.Proposals == nil {
		env.Because("TC2", "it has already decided")
		return
	}
	env.Decide(p.Proposals[message])
	env.Because("TC2", "that is the first proposal delivered, so it decides %v", p.Proposals[message])
	p.Proposals = nil
}

func (p *totalOrderConsensus) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case process.Proposal:
		message := Value("m_" + env.Name(from))
		if p.Proposals != nil {
			p.Proposals[message] = m.Value
		}
		p.onData(env, message)
	case order:
		p.onOrder(env, m)
	}
	for message := range p.due(env) {
		p.onDelivery(env, message)
	}
}

var totalOrderConsensusAlgorithm = process.Algorithm{
	Name:    "total-order-consensus",
	Title:   "Consensus on totally ordered multicast",
	Problem: process.Consensus,
	Summary: "Everyone multicasts a proposal in total order, here by a sequencer, and decides the first " +
		"that it delivers. So reliable, totally ordered multicast is at least as hard as consensus: this " +
		"is only as fault tolerant as the multicast under it.",
	Rules: slices.Concat(
		[]process.Rule{{ID: "TC1", Text: "Send one's proposal to every member, oneself included. It goes by its proposer's name: m_p2 is p2's proposal."}},
		sequencerRules,
		[]process.Rule{{ID: "TC2", Text: "Decide the first proposal that is delivered."}}),
	Messages: []string{"propose", "order"},
	Keys:     []process.Key{proposalsKey, sequencerKey},
	Costs:    []string{"N multicasts of 2N messages each"},
	New: func(*Config, Ref) process.Process {
		return &totalOrderConsensus{sequencedQueue: sequencedQueue{Next: 1}, Proposals: map[Value]Value{}}
	},
	Examples:    []process.Process{&totalOrderConsensus{}},
	Assumptions: []Assumption{sequencerStaysUp, noLoss},
	Cost: func(r *Conditions) (process.Cost, bool) {
		return exactly(2*r.N*r.N, "2N²: 2 × %d × %d", r.N, r.N), undisturbed(r)
	},
}
