package multicast

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var isisMulticastMistakes = []Mistake{
	Mistaken[agreedIgnorer]("ignores-agreed", "IS2", "it proposes one more than its own last proposal, whatever has been agreed since"),
	Mistaken[proposedIgnorer]("ignores-proposed", "IS2", "it proposes one more than the largest agreed number, so it can propose one number twice"),
	Mistaken[smallestPicker]("smallest-proposal", "IS3", "the sender picks the smallest proposal"),
	Mistaken[eagerDeliverer]("delivers-when-agreed", "IS4", "it delivers a message as soon as its number is agreed, whatever is ahead of it in the queue"),
	Mistaken[placeKeeper]("no-reordering", "IS4", "it marks a message as agreed, but leaves it in the place that it proposed"),
}

// propose is IS2, for a number chosen in some other way.
func (p *isisMulticast) propose(env *Env, to Ref, v Value, count int) Stamp {
	number := Stamp{Time: count, ID: env.ID()}
	p.place(placement{v, number, proposed})
	env.Send(to, proposedNumber{v, number})
	return number
}

type agreedIgnorer struct{ isisMulticast }

func (p *agreedIgnorer) OnMessage(env *Env, from Ref, m Message) {
	last := p.Largest
	if got, is := m.(data); is {
		p.Largest++
		env.Because("IS2", "its count stood at %v, so it proposes %v", last, p.propose(env, from, got.Value, p.Largest))
		return
	}
	p.isisMulticast.OnMessage(env, from, m)
	p.Largest = last
}

type proposedIgnorer struct{ isisMulticast }

func (p *proposedIgnorer) OnMessage(env *Env, from Ref, m Message) {
	if got, is := m.(data); is {
		env.Because("IS2", "the largest agreed is %v, so it proposes %v", p.Largest, p.propose(env, from, got.Value, p.Largest+1))
		return
	}
	p.isisMulticast.OnMessage(env, from, m)
}

type smallestPicker struct{ isisMulticast }

func (p *smallestPicker) OnMessage(env *Env, from Ref, m Message) {
	got, is := m.(proposedNumber)
	poll, open := p.Polls[got.Value]
	if !is || !open {
		p.isisMulticast.OnMessage(env, from, m)
		return
	}
	if poll.Awaiting.Len() == env.N || got.Number.Before(poll.Largest) {
		poll.Largest = got.Number
	}
	poll.Awaiting.Remove(from)
	if p.Polls[got.Value] = poll; !poll.Awaiting.Empty() {
		env.Because("IS3", "best so far %v; it still needs %v", poll.Largest, Listed(env, poll.Awaiting))
		return
	}
	delete(p.Polls, got.Value)
	env.Multicast(env.Everyone(), agreedNumber{got.Value, poll.Largest})
	env.Because("IS3", "of all %v proposals, it picks %v", env.N, poll.Largest)
}

type eagerDeliverer struct{ isisMulticast }

func (p *eagerDeliverer) OnMessage(env *Env, from Ref, m Message) {
	got, is := m.(agreedNumber)
	if !is {
		p.isisMulticast.OnMessage(env, from, m)
		return
	}
	p.witness(got.Number)
	p.HoldBack = slices.DeleteFunc(p.HoldBack, func(old placement) bool { return old.Value == got.Value })
	deliver(env, got.Value)
	env.Because("IS4", "%v is agreed at %v", got.Value, got.Number)
}

type placeKeeper struct{ isisMulticast }

func (p *placeKeeper) OnMessage(env *Env, from Ref, m Message) {
	got, is := m.(agreedNumber)
	at := slices.IndexFunc(p.HoldBack, func(old placement) bool { return old.Value == got.Value })
	if !is || at < 0 {
		p.isisMulticast.OnMessage(env, from, m)
		return
	}
	p.witness(got.Number)
	p.HoldBack[at] = placement{got.Value, got.Number, agreed}
	p.deliverFromFront(env)
}
