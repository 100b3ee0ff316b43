package consensus

import (
	"coordlab/lab/internal/problems/multicast"
	. "coordlab/lab/internal/problems/textbook"
)

// Consensus on totally ordered multicast: everyone delivers the same proposal first.
type totalOrderConsensus struct {
	Passive
	multicast.SequencedQueue
	Proposals map[Value]Value // by proposer's name, since two may propose the same value
}

// TC1: multicast one's proposal, in total order.
func (*totalOrderConsensus) OnStart(env *Env, _ bool) {
	own := Proposals(env.Config)[env.Self]
	env.Multicast(env.Everyone(), Proposal{Value: own})
	env.Because("TC1", "it multicasts its proposal, %v, known as m_%v", own, env.Self)
}

// TC2: decide the first proposal that is delivered.
func (p *totalOrderConsensus) onDelivery(env *Env, message Value) {
	if p.Proposals == nil {
		env.Because("TC2", "it has already decided")
		return
	}
	Decide(env, p.Proposals[message])
	env.Because("TC2", "that is the first proposal delivered, so it decides %v", p.Proposals[message])
	p.Proposals = nil
}

func (p *totalOrderConsensus) OnMessage(env *Env, from Ref, m Message) {
	p.receive(env, from, m)
	for message := range p.Due(env) {
		p.onDelivery(env, message)
	}
}

func (p *totalOrderConsensus) receive(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case Proposal:
		message := Value("m_" + env.Name(from))
		if p.Proposals != nil {
			p.Proposals[message] = m.Value
		}
		p.OnData(env, message)
	case multicast.Order:
		p.OnOrder(env, m)
	}
}
