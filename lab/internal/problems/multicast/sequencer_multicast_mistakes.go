package multicast

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var sequencerMulticastMistakes = []Mistake{
	Mistaken[queueJumper]("delivers-own-at-once", "SQ1", "it delivers its own message at once, without waiting for its number"),
	Mistaken[numberIgnorer]("any-number-will-do", "SQ3", "it delivers a message as soon as it has its order, even if a lower number is still to come"),
	Mistaken[orderWatcher]("looks-only-on-order", "SQ3", "it tries to deliver only when an order arrives, so a message that comes after its order can wait for ever"),
}

type queueJumper struct {
	sequencerMulticast
	Own []Value
}

func (p *queueJumper) OnMulticast(env *Env, v Value) {
	p.Own = WithValue(p.Own, v)
	env.Multicast(env.Everyone(), data{v})
	deliver(env, v)
	env.Because("SQ1", "it sends %v to each member, and has it already", v)
}

func (p *queueJumper) OnMessage(env *Env, _ Ref, m Message) {
	p.receive(env, m)
	for v := range p.Due(env) {
		if !HasValue(p.Own, v) {
			deliver(env, v)
		}
	}
}

type numberIgnorer struct{ sequencerMulticast }

func (p *numberIgnorer) OnMessage(env *Env, _ Ref, m Message) {
	arrived := func(o Order) bool { return slices.Contains(p.HoldBack, o.Value) }
	switch m := m.(type) {
	case Order:
		if p.Orders = Inserted(p.Orders, m, byNumber); !arrived(m) {
			env.Because("SQ3", "%v is number %v, but has not arrived", m.Value, m.Number)
		}
	case data:
		if slices.ContainsFunc(p.Orders, func(o Order) bool { return o.Value == m.Value }) {
			p.HoldBack = WithValue(p.HoldBack, m.Value)
		} else {
			p.OnData(env, m.Value)
		}
	}
	for o := range TakeEach(&p.Orders, arrived) {
		p.HoldBack = slices.DeleteFunc(p.HoldBack, func(v Value) bool { return v == o.Value })
		p.Next++
		deliver(env, o.Value)
		env.Because("SQ3", "it has both %v and its number, %v", o.Value, o.Number)
	}
}

type orderWatcher struct{ sequencerMulticast }

func (p *orderWatcher) OnMessage(env *Env, from Ref, m Message) {
	got, is := m.(data)
	if !is {
		p.sequencerMulticast.OnMessage(env, from, m)
		return
	}
	if p.OnData(env, got.Value); len(env.Effects.Reasons) == 0 {
		env.Because("SQ2", "it holds %v back until an order comes", got.Value)
	}
}
