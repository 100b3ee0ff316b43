// Package visited holds the states that a search has met, packed into keys of a few words, and
// numbers their parts.
package visited

import "math/bits"

// A Set holds keys, numbered in the order in which they were added. A hash only says where
// to look: two keys are the same state when all their bits agree.
type Set struct {
	words  int
	size   int
	chunks [][]uint64 // growing in chunks never copies
	// A slot holds a key's number plus one, and in the bits that this leaves, part of its hash.
	slots   []uint32
	fetched uint32 // keeps the compiler from dropping the reads of Prefetch
}

const (
	// The first bits of a key are no part of the state. They hold the number of its parent.
	ParentBits = 32
	ParentMask = 1<<ParentBits - 1
	// Batch is how many keys are worth one Prefetch.
	Batch = 64

	chunkKeys  = 1 << 10
	firstSlots = 1 << 8
)

// New makes a set for keys of so many words.
func New(words int) *Set { return &Set{words: words, slots: make([]uint32, firstSlots)} }

func (s *Set) Len() int   { return s.size }
func (s *Set) Words() int { return s.words }
func (s *Set) Bytes() int { return 8*s.words*s.size + 4*len(s.slots) }

func (s *Set) Key(i int) []uint64 {
	at := int(uint(i)%chunkKeys) * s.words
	return s.chunks[uint(i)/chunkKeys][at : at+s.words]
}

func (s *Set) Parent(i int) int { return int(s.Key(i)[0] & ParentMask) }

func Hash(key []uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h := key[0] >> ParentBits
	for _, word := range key[1:] {
		high, low := bits.Mul64(h^odd, odd)
		h = high ^ low ^ word
	}
	high, low := bits.Mul64(h^odd, odd)
	return (high ^ low) * odd
}

// home is the slot at which the search for a hash begins.
func (s *Set) home(h uint64) uint32 { return uint32(h>>32) & uint32(len(s.slots)-1) }

// Find returns a key's number, or -1.
func (s *Set) Find(key []uint64) int {
	number, _ := s.probe(key, Hash(key))
	return number
}

// probe returns a key's number, or else -1 and the free slot where it belongs.
func (s *Set) probe(key []uint64, h uint64) (number int, slot uint32) {
	mask := uint32(len(s.slots) - 1)
	for slot = s.home(h); s.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := s.slots[slot]; (entry^uint32(h))&^mask == 0 && sameState(s.Key(int(entry&mask)-1), key) {
			return int(entry&mask) - 1, slot
		}
	}
	return -1, slot
}

func sameState(a, b []uint64) bool {
	diff := (a[0] ^ b[0]) >> ParentBits
	for i := 1; i < len(a); i++ {
		diff |= a[i] ^ b[i]
	}
	return diff == 0
}

// Add puts a key in, with its parent, unless its state is there already.
func (s *Set) Add(key []uint64, h uint64) (number int, added bool) {
	number, slot := s.probe(key, h)
	if number >= 0 {
		return number, false
	}
	for i, stored := 0, s.push(); i < len(stored); i++ {
		stored[i] = key[i] // faster than a call to copy, for so few
	}
	s.slots[slot] = uint32(h)&^uint32(len(s.slots)-1) | uint32(s.size)
	if s.size > len(s.slots)/4*3 {
		s.index(2 * len(s.slots))
	}
	return s.size - 1, true
}

// push adds a key of zeros, and returns it.
func (s *Set) push() []uint64 {
	if s.size%chunkKeys == 0 {
		s.chunks = append(s.chunks, make([]uint64, chunkKeys*s.words))
	}
	s.size++
	return s.Key(s.size - 1)
}

func (s *Set) index(slots int) {
	s.slots = make([]uint32, slots)
	preferHugePages(s.slots)
	mask := uint32(slots - 1)
	var room [Batch]uint64
	for first := 0; first < s.size; first += Batch {
		hashes := room[:min(Batch, s.size-first)]
		for i := range hashes {
			hashes[i] = Hash(s.Key(first + i))
		}
		s.Prefetch(hashes)
		for i, h := range hashes {
			slot := s.home(h)
			for s.slots[slot] != 0 {
				slot = (slot + 1) & mask
			}
			s.slots[slot] = uint32(h)&^mask | uint32(first+i+1)
		}
	}
}

// Prefetch reads the slots of several hashes at once, so that their cache misses overlap.
func (s *Set) Prefetch(hashes []uint64) {
	var sum uint32
	for _, h := range hashes {
		sum += s.slots[s.home(h)]
	}
	s.fetched = sum
}

// PrefetchKeys follows Prefetch, and reads the keys that those slots probably lead to.
func (s *Set) PrefetchKeys(hashes []uint64) {
	var sum uint64
	mask := uint32(len(s.slots) - 1)
	for _, h := range hashes {
		if entry := s.slots[s.home(h)]; entry != 0 && (entry^uint32(h))&^mask == 0 {
			sum += s.Key(int(entry&mask) - 1)[0]
		}
	}
	s.fetched = uint32(sum)
}

// Repack gives the keys another form, of so many words. It calls convert with each new key, which
// has only its parent, and the old one.
func (s *Set) Repack(words int, convert func(to, from []uint64)) {
	old := *s
	s.words, s.size, s.chunks = words, 0, nil
	for i := range old.size {
		key := s.push()
		key[0] = uint64(old.Parent(i))
		if convert(key, old.Key(i)); (i+1)%chunkKeys == 0 {
			old.chunks[i/chunkKeys] = nil
		}
	}
	s.index(len(s.slots))
}
