// Package yamldoc reads the YAML that people type: scenarios, assignments and
// answers. It forgives what has one meaning, such as a byte-order mark or the
// case of a key, and reports the rest with its file, line and column.
//
// A mistake inside a document, such as a repeated key, is reported by the
// method that reads that part. So a caller that collects each part's mistakes
// in [Errors] of its own loses only the parts that are broken.
package yamldoc

import "slices"

// Kind is the form in which a value was written.
type Kind int

// The kinds of Node.
const (
	Absent Kind = iota // the zero Node: the key was not written
	Blank              // a key or a dash with nothing after it
	Null               // null or ~
	Scalar             // text, a number or a truth value
	List
	Map
)

// Node is one value of a document, with its aliases and merges resolved. It
// never changes. The zero Node is absent: reading it gives zero and no error.
type Node struct {
	kind    Kind
	place   place
	text    string
	label   string // the key under which it stands, for messages
	quoted  bool
	flow    bool
	content *content
	broken  *Error // why it cannot be read at all
}

type content struct {
	items   []Node
	entries []Entry
}

// Entry is a key of a mapping and its value.
type Entry struct {
	Name  string // the key as written
	Key   Node   // the key itself, to point at in errors
	Value Node
}

// Kind reports the form in which n was written.
func (n Node) Kind() Kind { return n.kind }

// Exists reports whether n was written at all.
func (n Node) Exists() bool { return n.kind != Absent }

// Position returns where n was written. Lines and columns count from 1.
func (n Node) Position() (file string, line, column int) {
	if n.place.source == nil {
		return "", 0, 0
	}
	return n.place.source.name, int(n.place.line), int(n.place.column)
}

// Items returns the items of a list, or of a set written as {a, b}. Any other
// value that exists counts as a list of one.
func (n Node) Items() []Node {
	switch {
	case n.kind == Absent:
		return nil
	case n.kind == List:
		return append([]Node{}, n.content.items...)
	case n.isSet():
		items := make([]Node, len(n.entries()))
		for i, e := range n.entries() {
			items[i] = e.Key
			items[i].label = n.label
		}
		return items
	}
	return []Node{n}
}

func (n Node) isSet() bool {
	return n.kind == Map && n.flow && !slices.ContainsFunc(n.entries(), func(e Entry) bool { return e.Value.kind != Blank })
}

func (n Node) entries() []Entry {
	if n.kind != Map {
		return nil
	}
	return n.content.entries
}

// Check reports every mistake of YAML in n and below it, whatever the values
// mean: repeated keys, a missing space after a colon, control characters.
func (n Node) Check() error {
	var errs Errors
	n.check(&errs)
	return errs.Err()
}

func (n Node) check(errs *Errors) {
	switch n.kind {
	case Scalar:
		_, err := n.Text()
		errs.Add(err)
	case List:
		for _, item := range n.content.items {
			item.check(errs)
		}
	case Map:
		entries, err := n.Entries()
		errs.Add(err)
		for _, e := range entries {
			e.Value.check(errs)
		}
	}
}
