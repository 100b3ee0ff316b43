package explore

import (
	"math/bits"

	"coordlab/lab/internal/process"
)

// A layout packs a state into a key: the number of each process's site, in as few bits as the
// sites met so far need. A number that outgrows its bits gets one more at the end of the key, where
// every older key has a zero, so nothing has to be repacked.
type layout struct {
	places [MaxProcesses][]int // by Ref: where each bit of its number goes
	owners []owner             // by place, after the note
}

type owner struct {
	process process.Ref
	bit     int
}

// The first bits of a key are no part of the state. A search keeps a note about the state there.
const (
	noteBits = 32
	noteMask = 1<<noteBits - 1
)

func (l *layout) words() int { return (noteBits + len(l.owners) + 63) / 64 }

// encode returns the bits that a site sets in a key.
func (l *layout) encode(p process.Ref, number int) []uint64 {
	for bit := len(l.places[p]); number>>bit != 0; bit++ {
		l.places[p] = append(l.places[p], noteBits+len(l.owners))
		l.owners = append(l.owners, owner{p, bit})
	}
	code := make([]uint64, l.words())
	for bit, place := range l.places[p] {
		code[place/64] |= uint64(number>>bit&1) << (place % 64)
	}
	return code
}

// appendKey appends the key of a state, with an empty note.
func (l *layout) appendKey(b []uint64, s state) []uint64 {
	b = append(b, make([]uint64, l.words())...)
	key := b[len(b)-l.words():]
	for _, site := range s {
		toggle(key, site.code)
	}
	return b
}

func toggle(key, code []uint64) {
	for i, word := range code {
		key[i] ^= word
	}
}

// A cursor unpacks keys. It looks only at the bits that differ from the last one.
type cursor struct {
	state   state
	key     []uint64
	numbers []int
}

func (m *model) newCursor() *cursor {
	c := &cursor{state: make(state, len(m.sites)), numbers: make([]int, len(m.sites))}
	for p := range c.state {
		c.state[p] = m.sites[p].all[0]
	}
	return c
}

// unpack returns a key's state, which is good until the cursor's next use and must not be changed.
func (m *model) unpack(c *cursor, key []uint64) state {
	for len(c.key) < len(key) {
		c.key = append(c.key, 0)
	}
	var changed group
	for i, word := range key {
		if i == 0 {
			word &^= noteMask
		}
		for diff := word ^ c.key[i]; diff != 0; diff &= diff - 1 {
			o := m.layout.owners[64*i+bits.TrailingZeros64(diff)-noteBits]
			c.numbers[o.process] ^= 1 << o.bit
			changed |= only(o.process)
		}
		c.key[i] = word
	}
	for ; changed != 0; changed = changed.rest() {
		p := changed.first()
		c.state[p] = m.sites[p].all[c.numbers[p]]
	}
	return c.state
}
