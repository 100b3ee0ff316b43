package multicast

import (
	"cmp"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var fifoMulticastMistakes = []Mistake{
	Mistaken[gapJumper]("later-is-enough", "FM2", "it delivers any message with a higher number than the last, and drops those that it has passed"),
	Mistaken[earlyDropper]("drops-early", "FM2", "it drops a message that comes early, instead of holding it back"),
	Mistaken[fifoGlancer]("no-second-look", "FM3", "after a delivery it does not look at the messages that it has held back"),
}

type gapJumper struct{ fifoMulticast }

func (p *gapJumper) OnMessage(env *Env, from Ref, m Message) {
	switch got, latest := m.(numberedData), p.Latest[from]; {
	case p.isNext(got):
		p.fifoMulticast.OnMessage(env, from, m)
	case got.Number > latest:
		p.Latest[from] = got.Number
		deliver(env, got.Value)
		env.Because("FM2", "%v is number %v, which comes after %v's number %v", got.Value, got.Number, from, latest)
	default:
		env.Because("FM2", "it has reached %v's number %v, so number %v is old", from, latest, got.Number)
	}
}

type earlyDropper struct{ fifoMulticast }

func (p *earlyDropper) OnMessage(env *Env, from Ref, m Message) {
	if got := m.(numberedData); !p.isNext(got) {
		env.Because("FM2", "number %v of %v is next, not %v, so it ignores %v", p.Latest[from]+1, from, got.Number, got.Value)
		return
	}
	p.fifoMulticast.OnMessage(env, from, m)
}

type fifoGlancer struct{ fifoMulticast }

func (p *fifoGlancer) OnMessage(env *Env, from Ref, m Message) {
	waiting := p.HoldBack
	p.HoldBack = nil
	p.fifoMulticast.OnMessage(env, from, m)
	p.HoldBack = append(waiting, p.HoldBack...)
	slices.SortFunc(p.HoldBack, func(a, b numberedData) int { return cmp.Compare(a.Value, b.Value) })
}
