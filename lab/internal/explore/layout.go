package explore

import (
	"math/bits"

	"coordlab/lab/internal/process"
)

// A layout packs a state into a key: the number of each process's site, in as few digits as the
// sites met so far need. A number that outgrows its digits gets one more at the end of the key,
// where every older key has a zero, so nothing has to be repacked.
type layout struct {
	digits []digit
	widths [MaxProcesses]uint8 // by Ref, in bits
	words  int                 // of a key
}

// A digit is four bits of a process's number, and their place in a key.
type digit struct {
	process, shift uint8
	place          uint16
}

const (
	digitBits = 4
	digitMask = 1<<digitBits - 1
	// The first bits of a key are no part of the state. They hold the number of its parent.
	parentBits = 32
	parentMask = 1<<parentBits - 1
)

// encode returns the bits that a site sets in a key.
func (l *layout) encode(p process.Ref, number int) []uint64 {
	if number>>l.widths[p] != 0 {
		l.digits = append(l.digits, digit{uint8(p), l.widths[p], uint16(parentBits + digitBits*len(l.digits))})
		l.widths[p] += digitBits
	}
	l.words = (parentBits + digitBits*len(l.digits) + 63) / 64
	code := make([]uint64, l.words)
	for _, d := range l.digits {
		if process.Ref(d.process) == p {
			code[d.place/64] |= uint64(number>>d.shift&digitMask) << (d.place % 64)
		}
	}
	return code
}

// appendKey appends the key of a state, without a parent.
func (l *layout) appendKey(b []uint64, s state) []uint64 {
	b = append(b, make([]uint64, l.words)...)
	key := b[len(b)-l.words:]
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

// A cursor unpacks keys. Neighbours in a sweep are much alike, so it reads only the digits that differ.
type cursor struct {
	state   state
	key     []uint64
	numbers [MaxProcesses]uint32
}

// unpack returns the state that a key stands for. It is good until the next, and must not be changed.
func (m *model) unpack(c *cursor, key []uint64) state {
	var changed group
	if len(c.key) < len(key) {
		c.key, changed = append(c.key, make([]uint64, len(key)-len(c.key))...), firstN(len(c.state))
	}
	for i, word := range key {
		if i == 0 {
			word &^= parentMask
		}
		for diff := word ^ c.key[i]; diff != 0; {
			place := uint(bits.TrailingZeros64(diff)) &^ (digitBits - 1) % 64
			d := m.layout.digits[(64*uint(i)+place-parentBits)/digitBits]
			c.numbers[d.process%MaxProcesses] ^= uint32(diff>>place&digitMask) << (d.shift % 32)
			changed |= 1 << (d.process % MaxProcesses)
			diff &^= digitMask << place
		}
		c.key[i] = word
	}
	for ; changed != 0; changed = changed.rest() {
		p := changed.first()
		c.state[p] = m.sites[p].all[c.numbers[p]]
	}
	return c.state
}
