package explore

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// An envelope is a message on its way.
//
// What a traitor's message says is settled only when it arrives. That gives the same runs as
// settling it when it leaves, but a step with twelve messages has one outcome instead of 3^12.
type envelope struct {
	envelopeKey
	id          uint32
	candidate   int       // its place among those that were ever dropped as dead, or -1
	refutations int       // the passes in which that was wrong
	losable     bool      // by a link or partition, which explore.losses does not count
	variants    []variant // each thing that it can turn out to say
}

type envelopeKey struct {
	from, to process.Ref
	message  *message
	past     requests   // what its sender knew
	copyable bool       // a link that copies messages at some ticks has not yet copied it
	forgedBy *adversary // set if its sender may say what it likes
}

// A variant is one way for an envelope to arrive.
type variant struct {
	lie     process.Value // empty for the truth
	message *message      // nil if the lie is silence
	event   eventID
}

func (m *model) internEnvelope(key envelopeKey) *envelope {
	l := m.envelopes[key]
	if l == nil {
		always, sometimes := m.network.route(key)
		l = &envelope{envelopeKey: key, id: uint32(len(m.envelopes)), candidate: -1, losable: sometimes.Lost && !always.Lost, variants: m.variants(key)}
		for i, v := range l.variants {
			l.variants[i].event = m.internEvent(event{kind: process.Deliver, peer: key.from, message: v.message})
		}
		m.envelopes[key] = l
		m.bytes += nodeBytes
	}
	return l
}

func (m *model) variants(key envelopeKey) []variant {
	if key.forgedBy == nil {
		return []variant{{message: key.message}}
	}
	_, truth := key.message.Message.(process.Claim).Claim(key.from)
	values := m.Values // a random traitor's
	if key.forgedBy.liars.has(key.from) {
		values = slices.Concat([]process.Value{world.Silent, truth}, m.Explore.Values)
	}
	var all []variant
	for _, v := range values {
		r := m.retell(key, v, key.forgedBy)
		if !slices.Contains(all, r) {
			all = append(all, r)
		}
	}
	return all
}

// retell makes a message carry a value, or silences it.
func (m *model) retell(key envelopeKey, v process.Value, c *adversary) variant {
	claim := key.message.Message.(process.Claim)
	switch _, truth := claim.Claim(key.from); v {
	case "", truth:
		return variant{message: key.message}
	case world.Silent:
		return variant{lie: v}
	}
	return variant{lie: v, message: m.internMessage(claim.Lie(v, c.traitors))}
}

// listedLie returns what the scenario's entry for a traitor makes a message carry.
func (m *model) listedLie(from process.Ref, s sending) process.Value {
	path, _ := s.message.Message.(process.Claim).Claim(from)
	lie, _ := m.Lies[from].Told(s.to, path)
	return lie
}

// post appends the envelopes that a message becomes: none if it never reaches its link, or two.
func (m *model) post(sent []*envelope, at *localState, s sending) []*envelope {
	key := envelopeKey{from: at.node.process, to: s.to, message: s.message, past: at.past.known}
	if p, hints := at.node.Process.(process.Forgetter); hints && m.forgets {
		key.message = m.internMessage(p.Blank(s.message.Message))
	}
	if at.adversary.traitors.Has(key.from) && key.from != key.to {
		if lie := m.listedLie(key.from, s); lie == world.Random || at.adversary.liars.has(key.from) {
			key.forgedBy = at.adversary
		} else {
			key.message = m.retell(key, lie, at.adversary).message
		}
	}
	if key.message == nil {
		return sent
	}
	always, sometimes := m.network.route(key)
	if always.Lost {
		return sent
	}
	key.copyable = sometimes.Twice && !always.Twice
	msg := m.internEnvelope(key)
	if always.Twice {
		return append(sent, msg, msg)
	}
	return append(sent, msg)
}
