package consensus

import . "coordlab/lab/internal/problems/textbook"

var totalOrderConsensusMistakes = []Mistake{
	Mistaken[arrivalDecider]("first-to-arrive", "TC2", "it decides the first proposal that arrives, without waiting for it to be delivered"),
	Mistaken[lastDecider]("last-delivered", "TC2", "it waits for all N proposals, and decides the last that is delivered"),
}

type arrivalDecider struct{ totalOrderConsensus }

func (p *arrivalDecider) OnMessage(env *Env, from Ref, m Message) {
	if got, is := m.(Proposal); is && p.Proposals != nil {
		Decide(env, got.Value)
		env.Because("TC2", "that is the first proposal to come, so it decides %v", got.Value)
		p.Proposals = nil
	}
	p.totalOrderConsensus.OnMessage(env, from, m)
}

type lastDecider struct{ totalOrderConsensus }

func (p *lastDecider) OnMessage(env *Env, from Ref, m Message) {
	p.receive(env, from, m)
	for message := range p.Due(env) {
		switch delivered := p.Next - 1; {
		case p.Proposals == nil:
			p.onDelivery(env, message)
		case delivered < env.N:
			env.Because("TC2", "it has delivered %v of the %v proposals", delivered, env.N)
		default:
			Decide(env, p.Proposals[message])
			env.Because("TC2", "every proposal is delivered, so it decides %v", p.Proposals[message])
			p.Proposals = nil
		}
	}
}
