package world

import (
	"slices"

	"coordlab/lab/internal/process"
)

// Treason says who lies, and what they say.
type Treason struct {
	Traitors process.Set
	Lies     map[process.Ref]*Lies // by traitor; nil for one whose entry is {}
	Values   []process.Value       // what a random lie is drawn from
	Seed     uint64
}

// Words that a traitor's entry can have in place of a value.
const (
	Silent process.Value = "silent"
	Random process.Value = "random"
)

// Lies is a traitor's entry.
type Lies struct {
	To  map[process.Ref]Lie
	All *Lie // for everyone not in To
}

// A Lie says what the messages to one receiver carry: a value, Silent or Random.
type Lie struct {
	Every  process.Value // if it is not empty, for every message
	Chains []Chain       // otherwise for these, and the rest are honest
}

// A Chain is one item in the says notation. 3:1:u has the path p1, p3.
type Chain struct {
	Path  process.Path
	Value process.Value
}

// Told finds what an entry, which may be nil, makes a message carry: a value, Silent or Random, or
// nothing for the truth. It also says whether the entry covers the receiver at all.
func (lies *Lies) Told(to process.Ref, path process.Path) (value process.Value, covered bool) {
	if lies == nil {
		return "", false
	}
	lie, named := lies.To[to]
	if !named {
		if lies.All == nil {
			return "", false
		}
		lie = *lies.All
	}
	for _, chain := range lie.Chains {
		if slices.Equal(chain.Path, path) {
			return chain.Value, true
		}
	}
	return lie.Every, true
}

func (w *World) randomValue(to process.Ref, path process.Path) process.Value {
	words := []int{ForLie, int(to)}
	for _, p := range path {
		words = append(words, int(p))
	}
	return w.Values[Draw(len(w.Values), w.Seed, words...)]
}
