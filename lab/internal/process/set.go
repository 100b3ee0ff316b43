package process

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set holds processes. The zero value is empty. Like a slice, a copy shares its storage: Clone
// it before changing either. Equal sets have equal words, since none ends in a zero.
type Set []uint64

// SetOf returns the set of the given processes.
func SetOf(members ...Ref) Set {
	var s Set
	for _, p := range members {
		s.Add(p)
	}
	return s
}

// Has says whether p is in the set.
func (s Set) Has(p Ref) bool {
	return p >= 0 && int(p>>6) < len(s) && s[p>>6]&(1<<(p&63)) != 0
}

// Add puts p in the set.
func (s *Set) Add(p Ref) {
	for int(p>>6) >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[p>>6] |= 1 << (p & 63)
}

// Remove takes p out of the set.
func (s *Set) Remove(p Ref) {
	if s.Has(p) {
		(*s)[p>>6] &^= 1 << (p & 63)
		*s = s.trimmed()
	}
}

func (s Set) trimmed() Set {
	for len(s) > 0 && s[len(s)-1] == 0 {
		s = s[:len(s)-1]
	}
	return s
}

// Empty says whether the set has no members.
func (s Set) Empty() bool { return len(s) == 0 }

// Len counts the members.
func (s Set) Len() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the members in process order.
func (s Set) All() iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Ref(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Refs lists the members in process order.
func (s Set) Refs() []Ref { return slices.Collect(s.All()) }

// Clone returns a copy with storage of its own.
func (s Set) Clone() Set { return slices.Clone(s) }

// Equal says whether both sets have the same members.
func (s Set) Equal(t Set) bool { return slices.Equal(s, t) }

// Minus returns the members of s that are not in t.
func (s Set) Minus(t Set) Set {
	rest := s.Clone()
	for i := range min(len(s), len(t)) {
		rest[i] &^= t[i]
	}
	return rest.trimmed()
}

// Intersect returns the members of both sets.
func (s Set) Intersect(t Set) Set { return s.Minus(s.Minus(t)) }

// Union returns the members of either set.
func (s Set) Union(t Set) Set {
	if len(s) < len(t) {
		s, t = t, s
	}
	both := s.Clone()
	for i, word := range t {
		both[i] |= word
	}
	return both
}

// Meets says whether the sets share a member.
func (s Set) Meets(t Set) bool {
	for i := range min(len(s), len(t)) {
		if s[i]&t[i] != 0 {
			return true
		}
	}
	return false
}
