package scenario

import (
	"fmt"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// readOwnKeys reads the algorithm's keys in the order declared, since a default may use earlier ones.
func (r *reader) readOwnKeys() {
	if r.Algorithm == nil || r.refs == nil {
		return
	}
	for _, key := range r.Algorithm.Keys {
		r.Config.Keys[key.Name] = r.ownKey(key, r.top[key.Name])
	}
}

// ownKey returns the Go type of the key's shape even after a mistake, for later defaults to use.
func (r *reader) ownKey(key process.Key, n yamldoc.Node) any {
	switch {
	case !n.Exists() && key.Default != nil:
		return key.Default(r.Config)
	case key.Read != nil:
		return key.Read(keyReader{r}, n)
	}
	switch key.Shape {
	case process.IntKey:
		return r.number(n, key.Min, key.Min)
	case process.FlagKey:
		return r.flag(n, false)
	case process.WordKey:
		return r.Choice(n, fmt.Sprintf("choice for %q", key.Name), key.Words)
	case process.ProcessKey:
		return r.processKey(key, n)
	case process.IntsKey:
		return process.Mapped(r.PerProcess(n, "number", false), func(item yamldoc.Node) int { return r.number(item, key.Min, 0) })
	case process.ValuesKey:
		return process.Mapped(r.PerProcess(n, "value", true), r.Value)
	case process.SetKey:
		return r.set(n)
	}
	return r.Value(n)
}

func (r *reader) processKey(key process.Key, n yamldoc.Node) process.Ref {
	if items := n.Items(); len(items) == 1 {
		n = items[0]
	}
	optional := key.Default != nil && key.Default(r.Config) == process.Nobody
	if optional && (strings.EqualFold(peek(n), "none") || n.Kind() == yamldoc.Null) {
		return process.Nobody
	}
	if p := r.client(n, r.Word(n)); p != process.Nobody {
		return p
	}
	if key.Required() {
		return process.Nobody
	}
	r.chainsUnknown = true // it may be the commander
	return 0
}

// keyReader lends the reader to a key that reads itself.
type keyReader struct{ *reader }

func (k keyReader) Config() *process.Config              { return k.reader.Config }
func (k keyReader) Fail(err error)                       { k.errs.Add(err) }
func (k keyReader) Number(n yamldoc.Node, least int) int { return k.number(n, least, least) }
func (k keyReader) Set(n yamldoc.Node) process.Set       { return k.filledSet(n) }
