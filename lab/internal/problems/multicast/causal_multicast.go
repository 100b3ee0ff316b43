package multicast

import (
	"cmp"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// Causal multicast: a vector timestamp says what must be delivered before a message.
type causalMulticast struct {
	Passive
	Vector   []int        `var:"vector" doc:"how many messages it has delivered from each process"`
	HoldBack []vectorData `var:"hold_back" doc:"the messages that came before their causes, in alphabetical order"`
}

type vectorData struct {
	Value  Value `var:"value" fact:"alone"`
	Vector []int `var:"vector"`
	Sender Ref
}

func (vectorData) Type() string { return "data" }

// CM1: count the message in one's own entry, send it with the vector, and deliver it at once.
func (p *causalMulticast) OnMulticast(env *Env, v Value) {
	p.Vector[env.Self]++
	env.Multicast(env.Others(), vectorData{v, slices.Clone(p.Vector), env.Self})
	deliver(env, v)
	env.Because("CM1", "it stamps %v with its vector, %v", v, p.Vector)
}

// CM2: hold a message back until all that its sender had delivered is delivered here.
func (p *causalMulticast) OnMessage(env *Env, _ Ref, m Message) {
	got := m.(vectorData)
	p.HoldBack = Inserted(p.HoldBack, got, byLabel)
	if q := p.awaited(got); q != Nobody {
		env.Because("CM2", "it has %v, and %v needs message %v of %v first, so it holds %v back",
			p.Vector, got.Vector, p.Vector[q]+1, q, got.Value)
	}
	p.deliverWhatIsReady(env)
}

// awaited finds a process from which a cause of the message is still to be delivered, or nobody.
func (p *causalMulticast) awaited(m vectorData) Ref {
	for q, needed := range m.Vector {
		if Ref(q) == m.Sender {
			needed-- // its entry counts the message itself
		}
		if needed > p.Vector[q] {
			return Ref(q)
		}
	}
	return Nobody
}

// CM3: deliver a message that is ready, and count it in its sender's entry.
func (p *causalMulticast) deliverWhatIsReady(env *Env) {
	for m := range TakeEach(&p.HoldBack, func(m vectorData) bool { return p.awaited(m) == Nobody }) {
		deliver(env, m.Value)
		env.Because("CM3", "with %v it has every cause of %v, stamped %v", p.Vector, m.Value, m.Vector)
		p.Vector[m.Sender]++
	}
}

func byLabel(a, b vectorData) int { return cmp.Compare(a.Value, b.Value) }
