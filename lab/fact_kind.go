package lab

import (
	"cmp"

	"coordlab/lab/internal/fact"
)

// A FactKind is one layer of a fact's type.
type FactKind string

// The kinds of fact. Later releases may add more.
const (
	WholeNumberKind FactKind = "whole_number"
	NumberKind      FactKind = "number"
	VerdictKind     FactKind = "verdict" // holds, violated or unknown
	WordKind        FactKind = "word"    // a process, a value, a message, or true or false
	ListKind        FactKind = "list"
	SetKind         FactKind = "set"
	ByProcessKind   FactKind = "by_process"
	ByNameKind      FactKind = "by_name"
)

var factKinds = map[fact.Kind]FactKind{
	fact.Int: WholeNumberKind, fact.Number: NumberKind, fact.Property: VerdictKind,
	fact.List: ListKind, fact.Set: SetKind, fact.ByProcess: ByProcessKind, fact.ByName: ByNameKind,
	fact.Record: ByNameKind,
}

// Kinds is the fact's type for a program to read, from the outside in. That of suspects is
// ByProcessKind, SetKind, WordKind. It is never empty.
func (f Fact) Kinds() (kinds []FactKind) {
	for t := &f.fact.Type; t != nil; t = t.Elem {
		kinds = append(kinds, cmp.Or(factKinds[t.Kind], WordKind))
	}
	return kinds
}
