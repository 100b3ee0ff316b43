package explore

import "coordlab/lab/internal/process"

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

// unpack fills in the state that a key stands for.
func (m *model) unpack(s state, key []uint64) {
	var numbers [MaxProcesses]uint32
	digits := m.layout.digits
	for _, d := range digits[:min(len(digits), (64*len(key)-parentBits)/digitBits)] {
		numbers[d.process%MaxProcesses] |= uint32(key[d.place/64]>>(d.place%64)&digitMask) << (d.shift % 32)
	}
	for p := range s {
		s[p] = m.sites[p].all[numbers[p]]
	}
}
