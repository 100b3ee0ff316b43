package multicast

import (
	"cmp"

	. "coordlab/lab/internal/problems/textbook"
)

// FIFO multicast: each sender numbers its messages, and receivers hold back any that come early.
type fifoMulticast struct {
	Passive
	Sent     int            `var:"sent" doc:"how many messages it has multicast"`
	Latest   []int          `var:"latest" doc:"the number of the last message delivered from each process"`
	HoldBack []numberedData `var:"hold_back" doc:"the messages that came too early, in alphabetical order"`
}

type numberedData struct {
	Value  Value `var:"value" fact:"alone"`
	Number int   `var:"number"`
	Sender Ref
}

func (numberedData) Type() string { return "data" }

// FM1: number each multicast, and send it to every member.
func (p *fifoMulticast) OnMulticast(env *Env, v Value) {
	p.Sent++
	env.Multicast(env.Everyone(), numberedData{v, p.Sent, env.Self})
	env.Because("FM1", "%v is its message number %v", v, p.Sent)
}

// FM2: hold back a message until it is the next from its sender.
func (p *fifoMulticast) OnMessage(env *Env, from Ref, m Message) {
	got := m.(numberedData)
	p.HoldBack = Inserted(p.HoldBack, got, func(a, b numberedData) int { return cmp.Compare(a.Value, b.Value) })
	if !p.isNext(got) {
		env.Because("FM2", "number %v of %v is next, not %v, so %v waits",
			p.Latest[from]+1, from, got.Number, got.Value)
	}
	p.deliverWhatIsNext(env)
}

func (p *fifoMulticast) isNext(m numberedData) bool { return m.Number == p.Latest[m.Sender]+1 }

// FM3: deliver the next message from a sender, and any that were waiting for it.
func (p *fifoMulticast) deliverWhatIsNext(env *Env) {
	for m := range TakeEach(&p.HoldBack, p.isNext) {
		p.Latest[m.Sender]++
		deliver(env, m.Value)
		env.Because("FM3", "%v is number %v, the next from %v", m.Value, m.Number, m.Sender)
	}
}
