package clocks

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var vectorMistakes = []Mistake{
	Mistaken[deafVector]("no-max", "VC4", "a receipt adds 1 to its own entry, and ignores the message's stamp"),
	Mistaken[idleVector]("no-tick-on-receipt", "VC4", "a receipt takes the larger of each entry, but does not add 1 to its own"),
	Mistaken[narrowVector]("sender-entry-only", "VC4", "a receipt takes only the sender's entry, and misses what the sender had heard from others"),
	Mistaken[credulousVector]("overwrites-clock", "VC4", "a receipt copies the message's entries for the other processes, even where its own were larger"),
}

type deafVector struct{ vectorClock }

func (*deafVector) OnMessage(env *Env, _ Ref, _ Message) {
	env.Because("VC4", "it does not look at the message's stamp")
}

type idleVector struct {
	vectorClock
	Receiving bool
}

func (p *idleVector) OnMessage(env *Env, from Ref, m Message) {
	p.vectorClock.OnMessage(env, from, m)
	p.Receiving = true
}

func (p *idleVector) OnEvent(env *Env, name Value) {
	if !p.Receiving {
		p.vectorClock.OnEvent(env, name)
		return
	}
	p.Receiving = false
	env.Because("VC4", "it adds nothing for a receipt")
	stamp := slices.Clone(p.Vector)
	env.Output(vectorStamp, name, stamp)
	env.Attach(stamp)
}

type narrowVector struct{ vectorClock }

func (p *narrowVector) OnMessage(env *Env, from Ref, m Message) {
	p.Vector[from] = max(p.Vector[from], carried[[]int](m)[from])
	env.Because("VC4", "it looks only at the entry of %v", from)
}

type credulousVector struct{ vectorClock }

func (p *credulousVector) OnMessage(env *Env, _ Ref, m Message) {
	own := p.Vector[env.Self]
	copy(p.Vector, carried[[]int](m))
	p.Vector[env.Self] = own
	env.Because("VC4", "it copies the message's entries for all the others")
}
