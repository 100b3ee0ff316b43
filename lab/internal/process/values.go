package process

import (
	"slices"
	"strconv"
	"strings"
)

// A Ref is a process's place in the scenario's list, from 0. It is not its id.
type Ref int

// Nobody is the Ref of no process.
const Nobody Ref = -1

// A Value is what processes propose, say, decide or multicast.
type Value string

// Bottom is the value that stands for no value.
const Bottom Value = "⊥"

// Data is any plain data, as JSON text. The lab carries it and never looks inside.
type Data string

// Vector joins one value for each process into the value that is decided: [u, v, ⊥].
func Vector(values []Value) Value {
	return Value("[" + Joined(values, ", ", func(v Value) string { return string(v) }) + "]")
}

// Entries undoes Vector. It relies on scenarios allowing no comma or bracket in a value.
func (v Value) Entries() []Value {
	return Mapped(strings.Split(strings.Trim(string(v), "[]"), ", "), func(entry string) Value { return Value(entry) })
}

// A Stamp orders requests: by Lamport time, and then by id.
type Stamp struct {
	Time int
	ID   int
}

// Before says whether s is the earlier of the two.
func (s Stamp) Before(t Stamp) bool {
	return s.Time < t.Time || s.Time == t.Time && s.ID < t.ID
}

// A Path lists who has passed a value on, its origin first.
type Path []Ref

// Has says whether p is on the path.
func (path Path) Has(p Ref) bool { return slices.Contains(path, p) }

// Then returns a new path that goes on to p.
func (path Path) Then(p Ref) Path { return append(slices.Clip(path), p) }

// Key is a map key for the path.
func (path Path) Key() string {
	key := make([]byte, 0, 2*len(path))
	for _, p := range path {
		key = append(key, byte(p>>8), byte(p))
	}
	return string(key)
}

// appendChain writes a path as the ids of "3 says 1 says": 3:1.
func (c *Config) appendChain(b []byte, path Path) []byte {
	for i := len(path) - 1; i >= 0; i-- {
		b = strconv.AppendInt(b, int64(c.IDs[path[i]]), 10)
		if i > 0 {
			b = append(b, ':')
		}
	}
	return b
}

// Says writes a value and its path in the says notation: 3:1:u.
func (c *Config) Says(path Path, v Value) string {
	return string(c.appendChain(nil, path)) + ":" + string(v)
}
