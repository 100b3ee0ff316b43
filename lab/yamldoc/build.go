package yamldoc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"coordlab/internal/lazy"

	"gopkg.in/yaml.v3"
)

const (
	maxDepth = 32
	// maxValues and maxText bound a document with every alias written out.
	maxValues = 100_000
	maxText   = 4 * MaxSize
)

// builder turns the library's nodes into ours.
type builder struct {
	source  *source
	offset  int // lines before the part being built
	anchors map[*yaml.Node]*anchor
	values  int
	text    int
	deepest int
	err     *Error // a limit was passed, so the document is refused
}

// anchor is a value that aliases share, with what each use of it costs.
type anchor struct {
	node                 Node
	values, text, height int
}

func (b *builder) document(docs []*yaml.Node) (Node, error) {
	switch len(docs) {
	case 0:
		return Node{kind: Blank, place: place{b.source, 1, 1, 0}}, nil
	case 2:
		err := b.place(docs[1]).errorf("a second YAML document starts here").
			Fix("a file holds one: remove this line, or move what follows to its own file")
		return b.salvage(), err
	}
	root := b.build(docs[0].Content[0], 1)
	if b.err != nil {
		return Node{}, b.err
	}
	return root, nil
}

func (b *builder) place(y *yaml.Node) place {
	return place{b.source, int32(b.offset + y.Line), int32(y.Column), 0}
}

func (b *builder) build(y *yaml.Node, depth int) Node {
	if y.Kind == yaml.AliasNode {
		return b.alias(y, depth)
	}
	values, text, deepest := b.values, b.text, b.deepest
	b.deepest = 0
	if !b.spend(y, 1, len(y.Value), depth) {
		return Node{}
	}
	n := b.value(y, depth)
	if y.Anchor != "" {
		b.anchors[y] = &anchor{n, b.values - values, b.text - text, b.deepest - depth}
	}
	b.deepest = max(b.deepest, deepest)
	return n
}

func (b *builder) alias(y *yaml.Node, depth int) Node {
	a := b.anchors[y.Alias]
	if a == nil {
		return unreadable(b.place(y).errorf("the alias *%s is inside the value that it stands for", y.Value))
	}
	b.spend(y, a.values, a.text, depth+a.height)
	return a.node
}

// spend counts a value against the limits, and reports whether they still hold.
func (b *builder) spend(y *yaml.Node, values, text, depth int) bool {
	if b.err != nil {
		return false
	}
	b.values, b.text, b.deepest = b.values+values, b.text+text, max(b.deepest, depth)
	switch {
	case depth > maxDepth:
		b.err = b.place(y).errorf("this is nested deeper than the limit of %d levels", maxDepth)
	case b.values > maxValues:
		b.err = b.place(y).errorf("the file has more than the limit of %d values, with aliases written out", maxValues)
	case b.text > maxText:
		b.err = b.place(y).errorf("the file has more than the limit of %d KiB of text, with aliases written out", maxText>>10)
	}
	return b.err == nil
}

func (b *builder) value(y *yaml.Node, depth int) Node {
	n := Node{place: b.place(y), flow: y.Style&yaml.FlowStyle != 0}
	if y.Style&yaml.TaggedStyle != 0 && !slices.Contains(plainTags, y.Tag) {
		return unreadable(n.Errorf("YAML takes %s as a tag, which has no meaning here", y.Tag).
			Fix("put a value that starts with ! in quotes"))
	}
	switch y.Kind {
	case yaml.SequenceNode:
		n.kind, n.content = List, &content{items: make([]Node, 0, min(len(y.Content), maxValues))}
		for _, item := range y.Content {
			if b.err == nil {
				n.content.items = append(n.content.items, b.build(item, depth+1))
			}
		}
	case yaml.MappingNode:
		n.kind, n.content = Map, &content{entries: b.entries(y, depth)}
	default:
		n.setScalar(y)
	}
	return n
}

var plainTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"}

const curlyQuotes = "“”„‘’‚"

var curlyQuoted = lazy.Regexp("^[" + curlyQuotes + "]([^" + curlyQuotes + "]*)[" + curlyQuotes + "]$")

func (n *Node) setScalar(y *yaml.Node) {
	n.kind, n.text = Scalar, y.Value
	n.place.length = int32(utf8.RuneCountInString(y.Value))
	switch {
	case y.Tag == "!!null" && y.Value == "":
		n.kind = Blank
	case y.Tag == "!!null":
		n.kind = Null
	case y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		n.quoted = true
		n.place.length += 2
	case y.Style != 0:
		n.quoted, n.place.length = true, 0
	case strings.ContainsAny(y.Value, curlyQuotes):
		if inside := curlyQuoted().FindStringSubmatch(y.Value); inside != nil {
			n.text, n.quoted = inside[1], true
		}
	}
}

// entries builds a mapping. Its own keys win over those merged in with <<, and
// an earlier merge wins over a later one.
func (b *builder) entries(y *yaml.Node, depth int) []Entry {
	var entries []Entry
	var merges []Node
	for i := 0; i+1 < len(y.Content) && b.err == nil; i += 2 {
		key, value := b.build(y.Content[i], depth+1), b.build(y.Content[i+1], depth+1)
		if y.Content[i].Tag != "!!merge" {
			entries = append(entries, newEntry(key, value))
			continue
		}
		for _, merge := range value.Items() {
			if merge.kind != Map {
				err := key.Errorf("<< needs keys with values to merge, such as an alias of them")
				entries = append(entries, newEntry(key, unreadable(err)))
			}
			merges = append(merges, merge)
		}
	}
	if merges == nil {
		return entries
	}
	from := map[string]int{}
	for _, e := range entries {
		from[Fold(e.Name)] = -1
	}
	for i, merge := range merges {
		for _, e := range merge.entries() {
			if first, taken := from[Fold(e.Name)]; !taken || first == i {
				from[Fold(e.Name)] = i
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func newEntry(key, value Node) Entry {
	name := strings.TrimSpace(key.text)
	if value.kind == Blank {
		value.place = key.place
		if err := key.missingSpace(); err != nil {
			name, _, _ = strings.Cut(name, ":")
			value = unreadable(err)
		}
	}
	value.label = name
	return Entry{Name: name, Key: key, Value: value}
}
