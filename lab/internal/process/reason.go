package process

import (
	"math/bits"
	"strconv"
	"strings"
	"sync"
)

// A Reason says why a step went as it did.
type Reason struct {
	Rule string `json:"rule,omitempty"` // empty for a program's note
	Text string `json:"text"`
	Vote *Vote  `json:"-"` // set where the reason is a majority
}

// A Vote is one node of a general's majority tree.
type Vote struct {
	Path   Path
	Values []Value // what it heard for the path, then its results for each longer one
	Result Value
}

// Because names the rule behind a step and gives the reason. Each %v in the text stands for the
// next value: an int, string, Ref, Set, []Ref, []int, Stamp, Value, []Value, Path or Say.
//
// The values never escape to the heap, as they would through fmt, so a reason that nobody prints
// costs nothing. Guard only the work of computing a value, with Explain.
func (e *Env) Because(rule, text string, values ...any) {
	if e.Explain {
		e.Effects.Reasons = append(e.Effects.Reasons, Reason{Rule: rule, Text: e.Format(text, values...)})
	}
}

// Voted marks the last reason as a majority vote, for pictures.
func (e *Env) Voted(path Path, values []Value, result Value) {
	if e.Explain {
		e.Effects.Reasons[len(e.Effects.Reasons)-1].Vote = &Vote{path, values, result}
	}
}

// Format fills in a text as Because does, calling processes by name.
func (c *Config) Format(text string, values ...any) string {
	scratch := buffers.Get().(*[]byte)
	defer buffers.Put(scratch)
	b := (*scratch)[:0]
	for _, v := range values {
		before, after, found := strings.Cut(text, "%v")
		if !found {
			break
		}
		b, text = c.Append(append(b, before...), v), after
	}
	*scratch = append(b, text...)
	return string(*scratch)
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// shownItems is how many members of a set or list are written out, so that a step of a large run
// takes no longer to print than a step of a small one.
const shownItems = 16

// Append writes one value as Because does. A Set is in braces, a []Ref or []int in brackets, and a
// []Value is bare, to go inside majority(...).
func (c *Config) Append(b []byte, value any) []byte {
	switch v := value.(type) {
	case int:
		return strconv.AppendInt(b, int64(v), 10)
	case string:
		return append(b, v...)
	case Value:
		return append(b, v...)
	case Ref:
		return append(b, c.Name(v)...)
	case Stamp:
		b = strconv.AppendInt(append(b, '('), int64(v.Time), 10)
		return append(strconv.AppendInt(append(b, ", "...), int64(v.ID), 10), ')')
	case Path:
		return c.appendChain(b, v)
	case Say:
		return append(append(c.appendChain(b, v.Path), ':'), v.Value...)
	case Set:
		return append(c.appendSet(append(b, '{'), v), '}')
	case []Ref:
		return append(AppendList(append(b, '['), len(v), func(b []byte, i int) []byte {
			return append(b, c.Name(v[i])...)
		}), ']')
	case []int:
		return append(AppendList(append(b, '['), len(v), func(b []byte, i int) []byte {
			return strconv.AppendInt(b, int64(v[i]), 10)
		}), ']')
	case []Value:
		return AppendList(b, len(v), func(b []byte, i int) []byte { return append(b, v[i]...) })
	}
	panic("a reason holds a value that Append cannot write")
}

func (c *Config) appendSet(b []byte, s Set) []byte {
	word, rest := -1, uint64(0) // the items are asked for in order
	return AppendList(b, s.Len(), func(b []byte, _ int) []byte {
		for rest == 0 {
			word++
			rest = s[word]
		}
		p := word<<6 + bits.TrailingZeros64(rest)
		rest &= rest - 1
		return append(b, c.Names[p]...)
	})
}

// AppendList writes n items with commas between them, and cuts a long list short.
func AppendList(b []byte, n int, item func(b []byte, i int) []byte) []byte {
	shown := n
	if n > shownItems {
		shown = 3
	}
	for i := range shown {
		if i > 0 {
			b = append(b, ", "...)
		}
		b = item(b, i)
	}
	if shown < n {
		b = append(strconv.AppendInt(append(b, " and "...), int64(n-shown), 10), " more"...)
	}
	return b
}

// Join writes processes as a phrase: "p1, p2 and p3".
func (c *Config) Join(refs []Ref) string {
	if len(refs) > shownItems {
		return Brief(len(refs), func(i int) string { return c.Name(refs[i]) })
	}
	return Phrase(Mapped(refs, c.Name), "and")
}
