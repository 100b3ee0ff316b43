package multicast

import (
	"cmp"
	"iter"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// Total order by a sequencer: one member numbers all messages, and everyone delivers by number.
type sequencerMulticast struct {
	Passive
	SequencedQueue
}

// A SequencedQueue puts messages in the sequencer's order. Consensus builds on it too.
type SequencedQueue struct {
	Next     int     `var:"next" doc:"the number that it will deliver next"`
	HoldBack []Value `var:"hold_back" doc:"the messages that wait for their turn, shorter names first, and then in alphabetical order"`
	Orders   []Order `var:"orders" doc:"the messages whose number it knows, and has yet to deliver, by number"`
	Numbered int     `var:"numbered" doc:"how many messages it has numbered, if it is the sequencer"`
}

type Order struct {
	Value  Value `var:"value" fact:"alone"`
	Number int   `var:"number"`
}

func (Order) Type() string { return "order" }

// SQ1: to multicast, send the message to every member.
func (*sequencerMulticast) OnMulticast(env *Env, v Value) {
	env.Multicast(env.Everyone(), data{v})
	env.Because("SQ1", "it sends %v to each member", v)
}

// SQ2: hold each message back. The sequencer also gives it the next number, and tells everyone.
func (q *SequencedQueue) OnData(env *Env, v Value) {
	q.HoldBack = WithValue(q.HoldBack, v)
	if env.Self == env.Process(SequencerKey.Name) {
		q.Numbered++
		env.Multicast(env.Everyone(), Order{v, q.Numbered})
		env.Because("SQ2", "as sequencer, it gives %v the number %v", v, q.Numbered)
	} else if !slices.Contains(q.Orders, Order{v, q.Next}) {
		env.Because("SQ2", "it holds %v back until its turn", v)
	}
}

func (q *SequencedQueue) OnOrder(env *Env, o Order) {
	q.Orders = Inserted(q.Orders, o, byNumber)
	switch {
	case o.Number != q.Next:
		env.Because("SQ3", "%v is number %v, but number %v is next", o.Value, o.Number, q.Next)
	case !q.isDue(o):
		env.Because("SQ3", "%v is next, but has not arrived", o.Value)
	}
}

func (q *SequencedQueue) isDue(o Order) bool {
	return o.Number == q.Next && slices.Contains(q.HoldBack, o.Value)
}

// SQ3: deliver a message when both it and its number have come, and that number is next.
func (q *SequencedQueue) Due(env *Env) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for o := range TakeEach(&q.Orders, q.isDue) {
			q.HoldBack = slices.DeleteFunc(q.HoldBack, func(v Value) bool { return v == o.Value })
			q.Next++
			env.Because("SQ3", "it has %v, whose number %v is next", o.Value, o.Number)
			if !yield(o.Value) {
				return
			}
		}
	}
}

func (p *sequencerMulticast) OnMessage(env *Env, _ Ref, m Message) {
	p.receive(env, m)
	for v := range p.Due(env) {
		deliver(env, v)
	}
}

func (p *sequencerMulticast) receive(env *Env, m Message) {
	switch m := m.(type) {
	case data:
		p.OnData(env, m.Value)
	case Order:
		p.OnOrder(env, m)
	}
}

func byNumber(a, b Order) int { return cmp.Compare(a.Number, b.Number) }
