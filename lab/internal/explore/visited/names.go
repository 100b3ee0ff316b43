package visited

import (
	"bytes"
	"hash/maphash"
)

// Names numbers keys of any length, in the order in which they were added. Unlike a map of strings,
// it gives the garbage collector nothing to follow.
type Names struct {
	byHash map[uint64]uint32 // a key whose hash is taken has the next free one
	keys   []byte            // one after another
	ends   []int             // key i runs from ends[i] to ends[i+1]
}

var seed = maphash.MakeSeed()

// Add puts a key in, unless it is there already.
func (n *Names) Add(key []byte) (number uint32, added bool) {
	if n.byHash == nil {
		n.byHash, n.ends = map[uint64]uint32{}, []int{0}
	}
	for h := maphash.Bytes(seed, key); ; h++ {
		number, taken := n.byHash[h]
		if !taken {
			number = uint32(len(n.byHash))
			n.byHash[h], n.keys = number, append(n.keys, key...)
			n.ends = append(n.ends, len(n.keys))
			return number, true
		}
		if bytes.Equal(n.keys[n.ends[number]:n.ends[number+1]], key) {
			return number, false
		}
	}
}
