package clocks

import . "coordlab/lab/internal/problems/textbook"

var lamportMistakes = []Mistake{
	Mistaken[deafLamport]("no-max", "LC3", "a receipt adds 1 to the clock, and ignores the message's stamp"),
	Mistaken[idleLamport]("no-tick-on-receipt", "LC3", "a receipt takes the larger value, but does not add 1"),
	Mistaken[credulousLamport]("overwrites-clock", "LC3", "a receipt takes the message's stamp and adds 1, even if its own clock was larger"),
	Mistaken[hastyLamport]("sends-before-tick", "LC2", "a message carries the clock as it was before the event that sends it"),
}

type deafLamport struct{ lamportClock }

func (*deafLamport) OnMessage(env *Env, _ Ref, _ Message) {
	env.Because("LC3", "it does not look at the message's stamp")
}

type idleLamport struct {
	lamportClock
	Receiving bool
}

func (p *idleLamport) OnMessage(env *Env, from Ref, m Message) {
	p.lamportClock.OnMessage(env, from, m)
	p.Receiving = true
}

func (p *idleLamport) OnEvent(env *Env, name Value) {
	if !p.Receiving {
		p.lamportClock.OnEvent(env, name)
		return
	}
	p.Receiving = false
	env.Because("LC3", "it adds nothing for a receipt")
	env.Output(numberStamp, name, p.Time)
	env.Attach(p.Time)
}

type credulousLamport struct{ lamportClock }

func (p *credulousLamport) OnMessage(env *Env, _ Ref, m Message) {
	env.Because("LC3", "it takes the message's %v in place of its own %v", carried[int](m), p.Time)
	p.Time = carried[int](m)
}

type hastyLamport struct{ lamportClock }

func (p *hastyLamport) OnEvent(env *Env, name Value) {
	p.lamportClock.OnEvent(env, name)
	env.Attach(p.Time - 1)
}
