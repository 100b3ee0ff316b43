package yamldoc

import (
	"bytes"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// With returns the mapping n with key set to value, which may come from
// another document. An absent value removes the key. Any n that is no mapping
// counts as an empty one.
func (n Node) With(key string, value Node) Node {
	folded := Fold(key)
	matches := func(e Entry) bool { return Fold(e.Name) == folded }
	at := slices.IndexFunc(n.entries(), matches)
	entries := slices.DeleteFunc(slices.Clone(n.entries()), matches)
	if at < 0 {
		at = len(entries)
	}
	if value.Exists() {
		entries = slices.Insert(entries, at, newEntry(Node{kind: Scalar, text: key, place: value.place}, value))
	}
	return n.withEntries(entries)
}

func (n Node) withEntries(entries []Entry) Node {
	return Node{kind: Map, place: n.place, label: n.label, flow: n.flow, content: &content{entries: entries}}
}

// WithItems returns a list of items that stands where n does.
func (n Node) WithItems(items []Node) Node {
	return Node{kind: List, place: n.place, label: n.label, flow: n.flow, content: &content{items: slices.Clone(items)}}
}

// Overlay lays top over n. Mappings are merged key by key, at every depth; any
// other value of top replaces n's. Each value keeps its own file and position.
func (n Node) Overlay(top Node) Node {
	if !top.Exists() {
		return n
	}
	if n.kind != Map || top.kind != Map {
		return top
	}
	entries := slices.Clone(n.entries())
	below := map[string]int{}
	for i, e := range entries {
		below[Fold(e.Name)] = i
	}
	for _, e := range top.entries() {
		if i, ok := below[Fold(e.Name)]; ok {
			e.Value = entries[i].Value.Overlay(e.Value)
			entries[i] = e
			delete(below, Fold(e.Name)) // so that a key which top repeats stays repeated
		} else {
			entries = append(entries, e)
		}
	}
	return top.withEntries(entries)
}

// Equal reports whether n and other say the same, forgiving layout, quotes,
// the order of keys, letter case, the separators inside words that [Fold]
// drops, and one item written for a list of one.
func (n Node) Equal(other Node) bool {
	switch {
	case n.broken != nil || other.broken != nil:
		return false
	case n.kind == List || other.kind == List:
		return n.Exists() == other.Exists() && slices.EqualFunc(n.Items(), other.Items(), Node.Equal)
	case n.kind != other.kind:
		return false
	case n.kind == Map:
		return slices.EqualFunc(n.sorted(), other.sorted(), func(a, b Entry) bool {
			return Fold(a.Name) == Fold(b.Name) && a.Value.Equal(b.Value)
		})
	case n.kind != Scalar:
		return true
	case strings.ContainsAny(n.text, "0123456789"): // -1 is not 1
		return strings.EqualFold(n.text, other.text)
	}
	return Fold(n.text) == Fold(other.text)
}

func (n Node) sorted() []Entry {
	return slices.SortedFunc(slices.Values(n.entries()), func(a, b Entry) int {
		return strings.Compare(Fold(a.Name), Fold(b.Name))
	})
}

// YAML writes n as a document, without comments and with aliases written out.
func (n Node) YAML() []byte {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	// Neither can fail: the nodes are well formed, and the writer is memory.
	_ = encoder.Encode(n.encode(false))
	_ = encoder.Close()
	return out.Bytes()
}

func (n Node) encode(inFlow bool) *yaml.Node {
	y := &yaml.Node{Kind: yaml.ScalarNode, Value: strings.ToValidUTF8(n.text, "\ufffd")}
	if n.flow {
		y.Style, inFlow = yaml.FlowStyle, true
	}
	switch n.kind {
	case List:
		y.Kind = yaml.SequenceNode
		for _, item := range n.content.items {
			y.Content = append(y.Content, item.encode(inFlow))
		}
	case Map:
		y.Kind = yaml.MappingNode
		if n.isSet() && len(n.entries()) > 0 {
			return n.WithItems(n.Items()).encode(inFlow)
		}
		for _, e := range n.entries() {
			y.Content = append(y.Content, e.Key.encode(inFlow), e.Value.encode(inFlow))
		}
	case Scalar:
		if n.quoted {
			y.Tag = "!!str"
		}
	case Absent, Blank:
		if inFlow {
			y.Value = "null"
		}
	}
	return y
}
