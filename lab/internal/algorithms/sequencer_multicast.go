package algorithms

import (
	"cmp"
	"iter"
	"slices"

	"coordlab/lab/internal/process"
)

// Total order by a sequencer: one member numbers all messages, and everyone delivers by number.
type sequencerMulticast struct {
	process.Passive
	sequencedQueue
}

// A sequencedQueue puts messages in the sequencer's order. Consensus builds on it too.
type sequencedQueue struct {
	Next     int     `var:"next" doc:"the number that it will deliver next"`
	HoldBack []Value `var:"hold_back" doc:"the messages that wait for their turn, shorter names first, and then in alphabetical order"`
	Orders   []order `var:"orders" doc:"the messages whose number it knows, and has yet to deliver, by number"`
	Numbered int     `var:"numbered" doc:"how many messages it has numbered, if it is the sequencer"`
}

type order struct {
	Value  Value `var:"value"`
	Number int   `var:"number"`
}

func (order) Type() string { return "order" }

// SQ1: to multicast, send the message to every member.
func (*sequencerMulticast) OnMulticast(env *Env, v Value) {
	env.Multicast(env.Everyone(), data{v})
	env.Because("SQ1", "it sends %v to each member", v)
}

// SQ2: hold each message back. The sequencer also gives it the next number, and tells everyone.
func (q *sequencedQueue) onData(env *Env, v Value) {
	q.HoldBack = withValue(q.HoldBack, v)
	if env.Self == env.Process(sequencerKey.Name) {
		q.Numbered++
		env.Multicast(env.Everyone(), order{v, q.Numbered})
		env.Because("SQ2", "as sequencer, it gives %v the number %v", v, q.Numbered)
	} else if !slices.Contains(q.Orders, order{v, q.Next}) {
		env.Because("SQ2", "it holds %v back until its turn", v)
	}
}

func (q *sequencedQueue) onOrder(env *Env, o order) {
	q.Orders = inserted(q.Orders, o, func(a, b order) int { return cmp.Compare(a.Number, b.Number) })
	switch {
	case o.Number != q.Next:
		env.Because("SQ3", "%v is number %v, but number %v is next", o.Value, o.Number, q.Next)
	case !q.isDue(o):
		env.Because("SQ3", "%v is next, but has not arrived", o.Value)
	}
}

func (q *sequencedQueue) isDue(o order) bool {
	return o.Number == q.Next && slices.Contains(q.HoldBack, o.Value)
}

// SQ3: deliver a message when both it and its number have come, and that number is next.
func (q *sequencedQueue) due(env *Env) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for o := range takeEach(&q.Orders, q.isDue) {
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
	switch m := m.(type) {
	case data:
		p.onData(env, m.Value)
	case order:
		p.onOrder(env, m)
	}
	for v := range p.due(env) {
		env.Deliver(v)
	}
}

var sequencerKey = firstProcessKey("sequencer", "the member that numbers the messages")

var sequencerRules = []process.Rule{
	{ID: "SQ2", Text: "Hold each message back. The sequencer also gives it the next number, from 1, and " +
		"sends that in an order to every member, itself included."},
	{ID: "SQ3", Text: "Deliver a message when both it and its order have come, and its number is the next."},
}

// A sender that crashes halfway can leave a member waiting for ever for a numbered message.
var sequencerStaysUp = Assumption{
	Text: "the sequencer stays up, and no other process crashes once it has started",
	Broken: func(r *Conditions) string {
		harmless := r.DownAtOnce.Minus(r.Recovered)
		harmless.Remove(r.Process(sequencerKey.Name))
		return those(r, r.Crashed.Minus(harmless), "crashed")
	},
}

var sequencerMulticastAlgorithm = process.Algorithm{
	Name:    "sequencer-multicast",
	Title:   "Totally ordered multicast, by a sequencer",
	Problem: process.Multicasts,
	Summary: "One member numbers the messages as they reach it, and everyone delivers them by number. " +
		"The sequencer is a bottleneck and a single point of failure. Its order is FIFO and causal only if " +
		"the links keep order.",
	Rules: append([]process.Rule{
		{ID: "SQ1", Text: "To multicast, send the message to every member, oneself included."},
	}, sequencerRules...),
	Messages: []string{"data", "order"},
	Keys:     []process.Key{sequencerKey},
	Costs:    []string{"2N messages per multicast", "delivery after 2 message times"},
	New: func(*Config, Ref) process.Process {
		return &sequencerMulticast{sequencedQueue: sequencedQueue{Next: 1}}
	},
	Examples:    []process.Process{&sequencerMulticast{}},
	Unpromised:  []string{"fifo_order", "causal_order"},
	Assumptions: []Assumption{sequencerStaysUp, noLoss},
	Cost:        perMulticast("2N", func(n int) int { return 2 * n }),
}
