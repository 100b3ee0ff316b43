package multicast

import (
	"cmp"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// Reliable multicast over a network that loses messages: notice a gap, and ask for what is missing.
type nackMulticast struct {
	Passive
	Latest   []int          `var:"latest" doc:"the number of the last message delivered from each process"`
	HoldBack []numberedData `var:"hold_back" doc:"the messages that came after a gap, in alphabetical order"`
	Kept     [][]Value      // by sender: a copy of each message delivered, to send again
}

type (
	// ackedData is a multicast. Its acknowledgements say what its sender has delivered.
	ackedData struct {
		Value Value `var:"value"`
		Acks  []int `var:"acks"` // the sender's own entry is the message's number
	}
	nack struct {
		Origin Ref `var:"origin"`
		Number int `var:"number"`
	}
	repair struct {
		Value  Value `var:"value"`
		Origin Ref   `var:"origin"`
		Number int   `var:"number"`
	}
)

func (ackedData) Type() string { return "data" }
func (nack) Type() string      { return "nack" }
func (repair) Type() string    { return "repair" }

// NM1: number the message, deliver it, and send it with acknowledgements piggybacked.
func (p *nackMulticast) OnMulticast(env *Env, v Value) {
	p.deliver(env, numberedData{v, p.Latest[env.Self] + 1, env.Self})
	env.Multicast(env.Others(), ackedData{v, slices.Clone(p.Latest)})
	env.Because("NM1", "%v is its number %v, and acknowledges %v", v, p.Latest[env.Self], p.Latest)
}

// NM2: deliver the next message from a sender, discard an old one, and hold back one after a gap.
func (p *nackMulticast) take(env *Env, m numberedData) {
	switch next := p.Latest[m.Sender] + 1; {
	case p.has(m.Sender, m.Number):
		env.Because("NM2", "it has number %v of %v already, so it discards this", m.Number, m.Sender)
		return
	case m.Number > next:
		env.Because("NM2", "number %v of %v is next, not %v, so %v waits", next, m.Sender, m.Number, m.Value)
	}
	p.HoldBack = Inserted(p.HoldBack, m, func(a, b numberedData) int { return cmp.Compare(a.Value, b.Value) })
	for m := range TakeEach(&p.HoldBack, func(m numberedData) bool { return m.Number == p.Latest[m.Sender]+1 }) {
		p.deliver(env, m)
		env.Because("NM2", "%v is number %v, the next from %v", m.Value, m.Number, m.Sender)
	}
}

// NM3: ask for each message that the acknowledgements show to be missing.
func (p *nackMulticast) askForGaps(env *Env, from Ref, acks []int) {
	for q, acked := range acks {
		for number := p.Latest[q] + 1; number <= acked; number++ {
			if !p.has(Ref(q), number) {
				env.Send(from, nack{Ref(q), number})
				env.Because("NM3", "%v has number %v of %v, which it has missed", from, number, Ref(q))
			}
		}
	}
}

// NM4: answer a negative acknowledgement with the copy that was kept.
func (p *nackMulticast) onNack(env *Env, from Ref, m nack) {
	if m.Number > len(p.Kept[m.Origin]) {
		env.Because("NM4", "it lost its copy in the crash, so it cannot help")
		return
	}
	env.Send(from, repair{p.Kept[m.Origin][m.Number-1], m.Origin, m.Number})
	env.Because("NM4", "it has kept a copy, and sends that")
}

func (p *nackMulticast) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case ackedData:
		p.take(env, numberedData{m.Value, m.Acks[from], from})
		p.askForGaps(env, from, m.Acks)
	case repair:
		p.take(env, numberedData{m.Value, m.Number, m.Origin})
	case nack:
		p.onNack(env, from, m)
	}
}

func (p *nackMulticast) has(sender Ref, number int) bool {
	return number <= p.Latest[sender] ||
		slices.ContainsFunc(p.HoldBack, func(m numberedData) bool { return m.Sender == sender && m.Number == number })
}

func (p *nackMulticast) deliver(env *Env, m numberedData) {
	p.Latest[m.Sender], p.Kept[m.Sender] = m.Number, append(p.Kept[m.Sender], m.Value)
	deliver(env, m.Value)
}
