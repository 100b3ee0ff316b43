// Package fact holds the typed, named results of a run.
package fact

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
)

// Kind is the outermost part of a fact's type.
type Kind uint8

// Each kind's comment gives the Go type of its values. Any value may also be nil.
const (
	Int       Kind = iota // int
	Number                // float64
	Bool                  // bool
	Property              // string: Holds, Violated or Unknown
	Process               // string: a name, or ⊥
	Text                  // string: a value that is proposed or decided, or a word such as HELD
	Says                  // string: 3:1:u
	List                  // []any
	Set                   // []any, in any order
	ByProcess             // *Map whose keys are names
	ByName                // *Map with other keys, such as message types
	Record                // *Map with a key for each of the type's Fields
)

// The values of a property.
const (
	Holds    = "holds"
	Violated = "violated"
	Unknown  = "unknown"
)

// Verdict is the value of a property that is known to hold, or not to.
func Verdict(holds bool) string {
	if holds {
		return Holds
	}
	return Violated
}

// A Type is a fact's type.
type Type struct {
	Kind   Kind
	Elem   *Type  // of a list, set or map
	Fields *[]Def // of a record; a pointer, so that users can compare facts with ==
}

// At is the type of one entry of a map or record.
func (t Type) At(key string) Type {
	if t.Kind == Record {
		for _, field := range *t.Fields {
			if field.Name == key {
				return field.Type
			}
		}
	}
	return *cmp.Or(t.Elem, &Type{Kind: Text})
}

// Compound says whether values of the type hold other values.
func (t Type) Compound() bool { return t.Elem != nil || t.Kind == Record }

// Of builds a type from the outside in: Of(ByProcess, Set, Process).
func Of(kinds ...Kind) Type {
	t := Type{Kind: kinds[0]}
	if len(kinds) > 1 {
		t.Elem = new(Of(kinds[1:]...))
	}
	return t
}

var kindNames = [...][2]string{
	Int: {"whole number", "whole numbers"}, Number: {"number", "numbers"},
	Bool: {"true or false", "true or false"}, Property: {"holds, violated or unknown", "verdicts"},
	Process: {"process", "processes"}, Text: {"value", "values"}, Says: {"message", "messages"},
}

// String describes the type to a student: "set of processes, by process".
func (t Type) String() string {
	switch t.Kind {
	case List, Set:
		container := map[Kind]string{List: "list of ", Set: "set of "}[t.Kind]
		if t.Elem.Compound() {
			return container + "(" + t.Elem.String() + ")"
		}
		return container + kindNames[t.Elem.Kind][1]
	case Record:
		return "{" + process.Joined(*t.Fields, ", ", func(field Def) string { return field.Name }) + "}"
	case ByProcess:
		return t.Elem.String() + ", by process"
	case ByName:
		return t.Elem.String() + ", by name"
	}
	return kindNames[t.Kind][0]
}

// A Map keeps its keys in order.
type Map struct {
	Keys   []string
	Values []any
}

// Add appends an entry.
func (m *Map) Add(key string, value any) {
	m.Keys, m.Values = append(m.Keys, key), append(m.Values, value)
}

// Find returns the position of a key, or -1. Letter case counts only between keys that need it.
func (m *Map) Find(key string) int {
	if i := slices.Index(m.Keys, key); i >= 0 {
		return i
	}
	return slices.IndexFunc(m.Keys, func(k string) bool { return strings.EqualFold(k, key) })
}

// MarshalJSON writes the entries in order.
func (m *Map) MarshalJSON() ([]byte, error) {
	entries := make([]string, len(m.Keys))
	for i, key := range m.Keys {
		name, _ := json.Marshal(key) // a string always encodes
		value, err := json.Marshal(m.Values[i])
		if err != nil {
			return nil, err
		}
		entries[i] = string(name) + ":" + string(value)
	}
	return []byte("{" + strings.Join(entries, ",") + "}"), nil
}

// A Def names and defines a fact.
type Def struct {
	Name string
	Type Type
	Doc  string
}

// A Fact is one result of a run.
type Fact struct {
	Def
	Value  any
	Config *process.Config // to read a process by name or id
}

// String writes the value as one would in YAML: 4, p2, [p1, p2], {p2: ⊥} or null.
func (f Fact) String() string { return Format(f.Value) }

// Format writes any fact's value as Fact.String does.
func Format(value any) string {
	switch v := value.(type) {
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(math.Round(v*1e6)/1e6, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	case string:
		return v
	case []any:
		return "[" + process.Joined(v, ", ", Format) + "]"
	case *Map:
		items := make([]string, len(v.Keys))
		for i, key := range v.Keys {
			items[i] = key + ": " + Format(v.Values[i])
		}
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "null"
}

// Names lists processes by name, as the value of a list or set of processes.
func Names(c *process.Config, refs []process.Ref) []any {
	return process.Mapped(refs, func(p process.Ref) any { return c.Names[p] })
}
