package multicast

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// Total order by agreed proposals, as in ISIS: everyone proposes a number, and the largest wins.
type isisMulticast struct {
	Passive
	Largest  int         `var:"largest" doc:"the largest number that it has proposed or seen agreed"`
	HoldBack []placement `var:"hold_back" doc:"the messages that wait, smallest (number, id) first"`
	Polls    map[Value]poll
	// The book's two halves of Largest. Only reasons tell them apart, so they are no part of the state.
	Agreed, Proposed int `state:"-"`
}

// A placement is a message's place in the hold-back queue.
type placement struct {
	Value  Value  `var:"value" fact:"alone"`
	Number Stamp  `var:"number"`
	Status string `var:"status"`
}

const (
	proposed = "proposed"
	agreed   = "agreed"
)

// A poll collects the proposals for one of the process's own messages.
type poll struct {
	Awaiting Set
	Largest  Stamp
}

type (
	proposedNumber struct {
		Value  Value `var:"value"`
		Number Stamp `var:"number"`
	}
	agreedNumber proposedNumber
)

func (proposedNumber) Type() string { return "propose" }
func (agreedNumber) Type() string   { return "agree" }

// IS1: to multicast, send the message to every member.
func (p *isisMulticast) OnMulticast(env *Env, v Value) {
	p.Polls[v] = poll{Awaiting: env.Everyone()}
	env.Multicast(env.Everyone(), data{v})
	env.Because("IS1", "it asks each member to number %v", v)
}

// IS2: propose a number above all seen so far, and hold the message back under it.
func (p *isisMulticast) onData(env *Env, from Ref, v Value) {
	p.Largest++
	number := Stamp{Time: p.Largest, ID: env.ID()}
	p.place(placement{v, number, proposed})
	env.Send(from, proposedNumber{v, number})
	env.Because("IS2", "max(agreed %v, proposed %v) + 1 = %v, so it proposes %v", p.Agreed, p.Proposed, p.Largest, number)
	p.Proposed = p.Largest
}

// IS3: with all N proposals, tell everyone the largest.
func (p *isisMulticast) onProposal(env *Env, from Ref, m proposedNumber) {
	poll, open := p.Polls[m.Value]
	if !open {
		env.Because("IS3", "it forgot %v in the crash, so it ignores this", m.Value)
		return
	}
	poll.Awaiting.Remove(from)
	if poll.Largest.Before(m.Number) {
		poll.Largest = m.Number
	}
	if p.Polls[m.Value] = poll; !poll.Awaiting.Empty() {
		env.Because("IS3", "largest so far %v; it still needs %v", poll.Largest, Listed(env, poll.Awaiting))
		return
	}
	delete(p.Polls, m.Value)
	env.Multicast(env.Everyone(), agreedNumber{m.Value, poll.Largest})
	env.Because("IS3", "the largest of all %v proposals is %v", env.N, poll.Largest)
}

// IS4: move the message to its agreed place, and deliver from the front while that is agreed.
func (p *isisMulticast) onAgreed(env *Env, m agreedNumber) {
	p.witness(m.Number)
	p.HoldBack = slices.DeleteFunc(p.HoldBack, func(old placement) bool { return old.Value == m.Value })
	p.place(placement{m.Value, m.Number, agreed})
	p.deliverFromFront(env)
}

func (p *isisMulticast) witness(number Stamp) {
	p.Largest, p.Agreed = max(p.Largest, number.Time), max(p.Agreed, number.Time)
}

func (p *isisMulticast) deliverFromFront(env *Env) {
	for len(p.HoldBack) > 0 && p.HoldBack[0].Status == agreed {
		front := p.HoldBack[0]
		p.HoldBack = p.HoldBack[1:]
		deliver(env, front.Value)
		env.Because("IS4", "%v is at the front, agreed at %v", front.Value, front.Number)
	}
	if len(p.HoldBack) > 0 {
		env.Because("IS4", "%v is at the front and only proposed, so the queue waits", p.HoldBack[0].Value)
	}
}

func (p *isisMulticast) place(m placement) {
	p.HoldBack = Inserted(p.HoldBack, m, func(a, b placement) int { return CompareStamps(a.Number, b.Number) })
}

func (p *isisMulticast) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case data:
		p.onData(env, from, m.Value)
	case proposedNumber:
		p.onProposal(env, from, m)
	case agreedNumber:
		p.onAgreed(env, m)
	}
}
