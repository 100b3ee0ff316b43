package explore

import "math/bits"

// A store is a set of keys, numbered in the order in which they were added. A hash only says where
// to look: two keys are the same state when all their bits agree.
type store struct {
	words  int
	size   int
	chunks [][]uint64 // growing in chunks never copies
	// A slot holds a key's number plus one, and in the bits that this leaves, part of its hash.
	slots  []uint32
	warmth uint32 // keeps the compiler from dropping the reads of warm
}

const (
	chunkKeys  = 1 << 10
	firstSlots = 1 << 8
)

func newStore() *store { return &store{words: 1, slots: make([]uint32, firstSlots)} }

func (s *store) bytes() int { return 8*s.words*s.size + 4*len(s.slots) }

func (s *store) key(i int) []uint64 {
	at := int(uint(i)%chunkKeys) * s.words
	return s.chunks[uint(i)/chunkKeys][at : at+s.words]
}

func (s *store) parent(i int) int { return int(s.key(i)[0] & parentMask) }

func hash(key []uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h := key[0] >> parentBits
	for _, word := range key[1:] {
		high, low := bits.Mul64(h^odd, odd)
		h = high ^ low ^ word
	}
	high, low := bits.Mul64(h^odd, odd)
	return (high ^ low) * odd
}

// home is the slot at which the search for a hash begins.
func (s *store) home(h uint64) uint32 { return uint32(h>>32) & uint32(len(s.slots)-1) }

// probe returns a key's number, or else -1 and the free slot where it belongs.
func (s *store) probe(key []uint64, h uint64) (number int, slot uint32) {
	mask := uint32(len(s.slots) - 1)
	for slot = s.home(h); s.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := s.slots[slot]; (entry^uint32(h))&^mask == 0 && sameState(s.key(int(entry&mask)-1), key) {
			return int(entry&mask) - 1, slot
		}
	}
	return -1, slot
}

func sameState(a, b []uint64) bool {
	diff := (a[0] ^ b[0]) >> parentBits
	for i := 1; i < len(a); i++ {
		diff |= a[i] ^ b[i]
	}
	return diff == 0
}

// add puts a key in, with its parent, unless its state is there already.
func (s *store) add(key []uint64, h uint64) (number int, added bool) {
	number, slot := s.probe(key, h)
	if number >= 0 {
		return number, false
	}
	s.push(key)
	s.slots[slot] = uint32(h)&^uint32(len(s.slots)-1) | uint32(s.size)
	if s.size > len(s.slots)/4*3 {
		s.index(2 * len(s.slots))
	}
	return s.size - 1, true
}

// push stores a key, which may be shorter than the store's.
func (s *store) push(key []uint64) {
	if s.size%chunkKeys == 0 {
		s.chunks = append(s.chunks, make([]uint64, chunkKeys*s.words))
	}
	copy(s.key(s.size), key)
	s.size++
}

func (s *store) index(slots int) {
	s.slots = make([]uint32, slots)
	mask := uint32(slots - 1)
	var room [batchKeys]uint64
	for first := 0; first < s.size; first += batchKeys {
		hashes := room[:min(batchKeys, s.size-first)]
		for i := range hashes {
			hashes[i] = hash(s.key(first + i))
		}
		s.warm(hashes)
		for i, h := range hashes {
			slot := s.home(h)
			for s.slots[slot] != 0 {
				slot = (slot + 1) & mask
			}
			s.slots[slot] = uint32(h)&^mask | uint32(first+i+1)
		}
	}
}

// warm reads the slots of several hashes at once, so that their cache misses overlap.
func (s *store) warm(hashes []uint64) {
	var sum uint32
	for _, h := range hashes {
		sum += s.slots[s.home(h)]
	}
	s.warmth = sum
}

// widen makes room for longer keys.
func (s *store) widen(words int) {
	if words == s.words {
		return
	}
	old := *s
	s.words, s.size, s.chunks = words, 0, nil
	for i := range old.size {
		s.push(old.key(i))
		if (i+1)%chunkKeys == 0 {
			old.chunks[i/chunkKeys] = nil
		}
	}
	s.index(len(s.slots))
}
