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
		if n := r.top[key.Name]; n.Exists() || key.Default == nil {
			r.Config.Keys[key.Name] = r.ownKey(key, n)
		} else {
			r.Config.Keys[key.Name] = key.Default(r.Config)
		}
	}
}

// ownKey returns the Go type of the key's shape even after a mistake, for later defaults to use.
func (r *reader) ownKey(key process.Key, n yamldoc.Node) any {
	switch key.Shape {
	case process.IntKey:
		return r.number(n, key.Min, key.Min)
	case process.FlagKey:
		return r.flag(n, false)
	case process.WordKey:
		return r.choice(n, fmt.Sprintf("choice for %q", key.Name), key.Words)
	case process.ProcessKey:
		return r.processKey(key, n)
	case process.IntsKey:
		return each(r.perProcess(n, "number", false), func(item yamldoc.Node) int { return r.number(item, key.Min, 0) })
	case process.ValuesKey:
		return each(r.perProcess(n, "value", true), r.value)
	case process.SetsKey:
		return r.votingSets(n)
	}
	return r.value(n)
}

func each[T any](nodes []yamldoc.Node, read func(yamldoc.Node) T) []T {
	values := make([]T, len(nodes))
	for i, n := range nodes {
		values[i] = read(n)
	}
	return values
}

func (r *reader) processKey(key process.Key, n yamldoc.Node) process.Ref {
	optional := key.Default != nil && key.Default(r.Config) == process.Nobody
	if optional && (strings.EqualFold(peek(n), "none") || n.Kind() == yamldoc.Null) {
		return process.Nobody
	}
	if p := r.client(n, r.word(n)); p != process.Nobody {
		return p
	}
	r.chainsUnknown = true // it may be the commander
	return 0
}

func (r *reader) votingSets(n yamldoc.Node) []process.Set {
	if n.Kind() == yamldoc.Map || n.Kind() == yamldoc.List {
		return each(r.perProcess(n, "voting set", true), r.filledSet)
	}
	size := r.Config.N
	if layout := r.choice(n, "layout of voting sets", setLayouts); layout == "projective" {
		r.generated(layout)
		if sets := projectiveSets(size); sets != nil {
			return sets
		}
		r.errs.Add(n.Errorf("no projective plane has %d processes", size).Fix("%s, or use grid", nearestPlanes(size)))
	}
	return gridSets(size)
}
