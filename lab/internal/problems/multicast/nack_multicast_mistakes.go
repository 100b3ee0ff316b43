package multicast

import . "coordlab/lab/internal/problems/textbook"

var nackMulticastMistakes = []Mistake{
	Mistaken[ackIgnorer]("ignores-acks", "NM3", "it looks for gaps only among the sender's own messages, and not in its acknowledgements"),
	Mistaken[gapSkipper]("skips-gap", "NM2", "it delivers any message with a higher number at once, and so gives up on those before it"),
}

type ackIgnorer struct{ nackMulticast }

func (p *ackIgnorer) OnMessage(env *Env, from Ref, m Message) {
	if got, ok := m.(ackedData); ok {
		own := make([]int, env.N)
		own[from] = got.Acks[from]
		m = ackedData{got.Value, own}
	}
	p.nackMulticast.OnMessage(env, from, m)
}

type gapSkipper struct{ nackMulticast }

func (p *gapSkipper) OnMessage(env *Env, from Ref, m Message) {
	got, ok := m.(ackedData)
	if !ok || got.Acks[from] <= p.Latest[from]+1 {
		p.nackMulticast.OnMessage(env, from, m)
		return
	}
	p.deliver(env, numberedData{got.Value, got.Acks[from], from})
	env.Because("NM2", "%v is newer than any that it has from %v", got.Value, from)
	p.askForGaps(env, from, got.Acks)
}
