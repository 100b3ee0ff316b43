package register

import (
	"cmp"
	"slices"
	"sort"

	"github.com/anishathalye/porcupine"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
)

// Limits on checking the history of a timed run. Past them the verdict is unknown.
const (
	maxOperations  = 10_000
	porcupineTries = 100_000
	maxWork        = 5_000_000
)

// A finding is a verdict on a history, with an order that explains it or with operations that have none.
type finding struct {
	result     string
	operations history
}

func (c criterion) judge(h history) finding {
	if len(h) > maxOperations {
		return finding{result: fact.Unknown}
	}
	// An order that keeps real time keeps each process's order too.
	f := linearize(h.observed())
	if work := budget(maxWork); f.result == fact.Unknown || f.result == fact.Violated && c == programOrder {
		if order, found := c.arrange(h, &work); found {
			f = finding{fact.Holds, order}
		} else if f.result = fact.Violated; work.spent() {
			f.result = fact.Unknown
		}
	}
	if f.result == fact.Violated {
		f.operations = c.conflict(h)
	}
	return f
}

// linearize asks porcupine. Its own limit is one of time, so the model counts the tries, and refuses
// all once there have been too many.
func linearize(h history) finding {
	if len(h) == 0 {
		return finding{result: fact.Holds}
	}
	tries := 0
	model := porcupine.Model{
		Init: func() any { return process.Bottom },
		Step: func(held, input, _ any) (bool, any) {
			o := input.(operation)
			tries++
			return tries <= porcupineTries && (o.Write || held == o.Value), o.Value
		},
	}
	events := process.Mapped(h, func(o operation) porcupine.Operation {
		return porcupine.Operation{Input: o, Call: int64(o.Called), Return: int64(o.Returned)}
	})
	// The verbose check keeps every partial order on its way back, which a long history cannot afford.
	legal := porcupine.CheckOperations(model, events)
	switch {
	case !legal && tries > porcupineTries:
		return finding{result: fact.Unknown}
	case !legal:
		return finding{result: fact.Violated}
	}
	tries = 0
	_, info := porcupine.CheckOperationsVerbose(model, events, 0)
	return finding{fact.Holds, process.Mapped(info.PartialLinearizations()[0][0], func(i int) operation { return h[i] })}
}

// conflict cuts a history that has no order down to a few operations that still have none, among them
// the first read that cannot be explained.
func (c criterion) conflict(h history) history {
	work := budget(maxWork)
	impossible := func(part history) bool {
		if work.spent() {
			return false
		}
		_, found := c.arrange(part, &work)
		return !found && !work.spent()
	}
	until := func(step int) history {
		return h.without(func(o operation) bool { return !o.Write && o.Returned > step })
	}
	last := h.lastRead().Returned
	h = until(sort.Search(last, func(step int) bool { return impossible(until(step)) })).observed()
	for size := len(h); size > 0 && !work.spent(); {
		before := len(h)
		for end := len(h); end > 0; end = min(end-size, len(h)) {
			if part := h.spare(max(end-size, 0), end); len(part) < len(h) && impossible(part) {
				h = part
			}
		}
		if size > 1 || len(h) == before {
			size /= 2
		}
	}
	return h
}

// spare leaves out some operations, but no write that could explain a read which stays. Whatever
// order the whole has, the rest then has too.
func (h history) spare(from, to int) history {
	readers := slices.Concat(h[:from], h[to:]).readers()
	return slices.Concat(h[:from], h[from:to].without(func(o operation) bool { return !o.Write || readers[o.Value] == 0 }), h[to:])
}

// lastRead is the read that returned last. A history without an order has one.
func (h history) lastRead() operation {
	return slices.MaxFunc(h.without(func(o operation) bool { return o.Write || o.pending() }),
		func(a, b operation) int { return cmp.Compare(a.Returned, b.Returned) })
}
