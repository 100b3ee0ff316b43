package multicast

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var causalMulticastMistakes = []Mistake{
	Mistaken[senderChecker]("checks-only-sender", "CM2", "it checks only the sender's entry, as FIFO multicast does"),
	Mistaken[othersChecker]("skips-sender-entry", "CM2", "it checks every entry but the sender's"),
	Mistaken[equalityChecker]("needs-equal-entries", "CM2", "it waits until the other entries equal its own, so a concurrent message waits for ever"),
	Mistaken[deliveryTicker]("ticks-on-delivery", "CM3", "it also adds 1 to its own entry for each delivery, as a vector clock does for a receipt"),
	Mistaken[causalGlancer]("no-second-look", "CM3", "after a delivery it does not look at the messages that it has held back"),
}

// receive is CM2 and CM3, with another test of whether a message is ready.
func (p *causalMulticast) receive(env *Env, got vectorData, ready func(m vectorData) bool) {
	p.HoldBack = Inserted(p.HoldBack, got, byLabel)
	if !ready(got) {
		env.Because("CM2", "it has %v, so %v, stamped %v, is not ready", p.Vector, got.Value, got.Vector)
	}
	for m := range TakeEach(&p.HoldBack, ready) {
		deliver(env, m.Value)
		env.Because("CM3", "it has %v, so %v, stamped %v, is ready", p.Vector, m.Value, m.Vector)
		p.Vector[m.Sender]++
	}
}

func (p *causalMulticast) isSendersNext(m vectorData) bool {
	return m.Vector[m.Sender] == p.Vector[m.Sender]+1
}

// otherEntries says whether every entry of a message but its sender's passes a test.
func (p *causalMulticast) otherEntries(m vectorData, pass func(theirs, own int) bool) bool {
	for q, theirs := range m.Vector {
		if Ref(q) != m.Sender && !pass(theirs, p.Vector[q]) {
			return false
		}
	}
	return true
}

type senderChecker struct{ causalMulticast }

func (p *senderChecker) OnMessage(env *Env, _ Ref, m Message) {
	p.receive(env, m.(vectorData), p.isSendersNext)
}

type othersChecker struct{ causalMulticast }

func (p *othersChecker) OnMessage(env *Env, _ Ref, m Message) {
	p.receive(env, m.(vectorData), func(m vectorData) bool {
		return p.otherEntries(m, func(theirs, own int) bool { return theirs <= own })
	})
}

type equalityChecker struct{ causalMulticast }

func (p *equalityChecker) OnMessage(env *Env, _ Ref, m Message) {
	p.receive(env, m.(vectorData), func(m vectorData) bool {
		return p.isSendersNext(m) && p.otherEntries(m, func(theirs, own int) bool { return theirs == own })
	})
}

type deliveryTicker struct{ causalMulticast }

func (p *deliveryTicker) OnMessage(env *Env, from Ref, m Message) {
	waiting := len(p.HoldBack) + 1
	p.causalMulticast.OnMessage(env, from, m)
	if delivered := waiting - len(p.HoldBack); delivered > 0 {
		p.Vector[env.Self] += delivered
		env.Because("CM3", "a delivery is an event of its own, so its vector is now %v", p.Vector)
	}
}

type causalGlancer struct{ causalMulticast }

func (p *causalGlancer) OnMessage(env *Env, from Ref, m Message) {
	waiting := p.HoldBack
	p.HoldBack = nil
	p.causalMulticast.OnMessage(env, from, m)
	p.HoldBack = append(waiting, p.HoldBack...)
	slices.SortFunc(p.HoldBack, byLabel)
}
