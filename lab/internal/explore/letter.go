package explore

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
)

// A letter is a message on its way.
//
// What a traitor's message says is settled only when it arrives. That gives the same runs as
// settling it when it leaves, but a step with twelve messages has one outcome instead of 3^12.
type letter struct {
	letterKey
	id       uint32
	losable  bool
	readings []reading // each thing that it can turn out to say
}

type letterKey struct {
	from, to process.Ref
	message  *message
	past     requests // what its sender knew
	forgers  *cast    // set if its sender may say what it likes
}

// A reading is one way for a letter to arrive.
type reading struct {
	lie     process.Value // empty for the truth
	message *message      // nil if the lie is silence
}

func (m *model) internLetter(key letterKey) *letter {
	l := m.letters[key]
	if l == nil {
		l = &letter{letterKey: key, id: uint32(len(m.letters)), losable: m.losses.sometimes(key), readings: m.readings(key)}
		m.letters[key] = l
		m.bytes += nodeBytes
	}
	return l
}

func (m *model) readings(key letterKey) []reading {
	if key.forgers == nil {
		return []reading{{message: key.message}}
	}
	_, truth := key.message.Message.(process.Claim).Claim(key.from)
	values := m.Values // a random traitor's
	if key.forgers.liars.has(key.from) {
		values = slices.Concat([]process.Value{scenario.Silent, truth}, m.Explore.Values)
	}
	var all []reading
	for _, v := range values {
		r := m.retell(key, v, key.forgers)
		if !slices.Contains(all, r) {
			all = append(all, r)
		}
	}
	return all
}

// retell makes a message carry a value, or silences it.
func (m *model) retell(key letterKey, v process.Value, c *cast) reading {
	claim := key.message.Message.(process.Claim)
	switch _, truth := claim.Claim(key.from); v {
	case "", truth:
		return reading{message: key.message}
	case scenario.Silent:
		return reading{lie: v}
	}
	return reading{v, m.internMessage(claim.Lie(v, c.traitors))}
}

// listedLie returns what the scenario's entry for a traitor makes a message carry.
func (m *model) listedLie(from process.Ref, s sending) process.Value {
	path, _ := s.message.Message.(process.Claim).Claim(from)
	return world.Told(m.Lies[from], s.to, path)
}

// post turns a message into a letter, or into nil if it never reaches its link.
func (m *model) post(at *situation, s sending) *letter {
	key := letterKey{from: at.node.process, to: s.to, message: s.message, past: at.past.known}
	if at.cast.traitors.Has(key.from) && key.from != key.to {
		if lie := m.listedLie(key.from, s); lie == scenario.Random || at.cast.liars.has(key.from) {
			key.forgers = at.cast
		} else {
			key.message = m.retell(key, lie, at.cast).message
		}
	}
	if key.message == nil || m.losses.always(key) {
		return nil
	}
	return m.internLetter(key)
}

// losses bounds what a network can lose at any tick, by two networks that ignore the tick.
type losses struct{ least, most scenario.Network }

func lossesOf(n scenario.Network) losses {
	var l losses
	for _, link := range n.Links {
		if link.Lose == nil {
			continue
		}
		timed := link.During != nil
		link.During = nil
		if !timed || !*link.Lose {
			l.least.Links = append(l.least.Links, link)
		}
		if !timed || *link.Lose {
			l.most.Links = append(l.most.Links, link)
		}
	}
	for _, partition := range n.Partitions {
		if partition.During == nil {
			l.least.Partitions = append(l.least.Partitions, partition)
		}
		partition.During = nil
		l.most.Partitions = append(l.most.Partitions, partition)
	}
	return l
}

func (l *losses) always(k letterKey) bool {
	return l.least.Route(k.from, k.to, k.message.Message, 0).Lost
}

func (l *losses) sometimes(k letterKey) bool {
	return l.most.Route(k.from, k.to, k.message.Message, 0).Lost && !l.always(k)
}
