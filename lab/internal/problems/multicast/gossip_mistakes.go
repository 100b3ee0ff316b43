package multicast

import . "coordlab/lab/internal/problems/textbook"

var gossipMistakes = []Mistake{
	Mistaken[copyDeliverer]("delivers-every-copy", "GO4", "it delivers all that a push holds, new or not"),
	Mistaken[oneTimeTeller]("tells-once", "GO2", "it gossips only in the round after it has learnt something"),
}

type copyDeliverer struct{ gossip }

func (p *copyDeliverer) OnMessage(env *Env, from Ref, m Message) {
	if got, ok := m.(push); ok {
		for _, v := range Unknown(got.Values, Unknown(got.Values, p.Known)) {
			deliver(env, v)
		}
	}
	p.gossip.OnMessage(env, from, m)
}

type oneTimeTeller struct {
	gossip
	Told int // how many messages it had when it last gossiped
}

func (p *oneTimeTeller) OnTimer(env *Env, name string) {
	known := p.Known
	if len(known) == p.Told {
		p.Known = nil
	}
	p.gossip.OnTimer(env, name)
	p.Known, p.Told = known, len(known)
}
