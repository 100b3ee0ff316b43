package register

import (
	"cmp"
	"math"
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// never is when a pending operation returns.
const never = math.MaxInt32

// An operation is one read or write. One precedes another if it returned before the other was called.
type operation struct {
	Process          Ref
	Write            bool
	Value            Value // empty in a read that is pending
	Called, Returned int
}

func (o operation) pending() bool { return o.Returned == never }

// A history has each process's operations in the order of their calls.
type history []operation

func called(p Ref, in *process.Input, args Args, at int) operation {
	if in == writeInput {
		return operation{p, true, args.Value(0), at, never}
	}
	return operation{Process: p, Called: at, Returned: never}
}

// finish ends the latest operation of p. An earlier one that a crash cut short stays pending.
func (h history) finish(p Ref, out *process.Output, args Args, at int) {
	i := len(h) - 1
	for h[i].Process != p {
		i--
	}
	if h[i].Returned = at; out == readReturn {
		h[i].Value = args.Value(0)
	}
}

func returns(out *process.Output) bool { return out == readReturn || out == writeReturn }

// historyOf lists a run's operations in the order of their calls, with step numbers for times.
func historyOf(r *Run) (h history) {
	for _, m := range r.Moments {
		if returns(m.Output) {
			h.finish(m.Process, m.Output, m.Args, m.Step)
		} else if m.Takes(writeInput) || m.Takes(readInput) {
			h = append(h, called(m.Process, m.Input, m.Args, m.Step))
		}
	}
	return h
}

func (h history) without(unwanted func(operation) bool) history {
	return slices.DeleteFunc(slices.Clone(h), unwanted)
}

// readers counts the reads that returned each value.
func (h history) readers() map[Value]int {
	count := map[Value]int{}
	for _, o := range h {
		if !o.Write && !o.pending() {
			count[o.Value]++
		}
	}
	return count
}

// observed leaves out the pending operations that nobody can have noticed. The other pending writes
// may stay, since nothing has to come after them.
func (h history) observed() history {
	readers := h.readers()
	return h.without(func(o operation) bool { return o.pending() && readers[o.Value] == 0 })
}

// words tells of an operation, without its process.
func (o operation) words() string {
	if o.Write {
		return "writes " + string(o.Value)
	}
	return "reads " + string(cmp.Or(o.Value, "…"))
}

var operationType = fact.Type{Kind: fact.Record, Fields: &[]fact.Def{
	{Name: "process", Type: fact.Of(fact.Process)}, {Name: "op", Type: fact.Of(fact.Text)}, {Name: "value", Type: fact.Of(fact.Text)},
	{Name: "called", Type: WholeNumber}, {Name: "returned", Type: WholeNumber},
}}

var facts = []spec.Fact{
	{Name: "reads", Type: fact.Of(fact.ByProcess, fact.List, fact.Text), Value: reads,
		Doc: "what each process's reads returned, in order, even if it later crashed"},
	{Name: "history", Type: fact.Type{Kind: fact.List, Elem: &operationType}, Quiet: true, Value: historyFact,
		Doc: "each read and write in the order of the calls, with the steps of its call and its return; null where it has not returned"},
}

func reads(r *Run) any {
	values := make([][]Value, r.N)
	for _, m := range r.Moments {
		if m.Output == readReturn {
			values[m.Process] = append(values[m.Process], m.Args.Value(0))
		}
	}
	return r.ByProcess(r.Everyone(), func(p Ref) any { return Texts(values[p]) })
}

func historyFact(r *Run) any {
	keys := Mapped(*operationType.Fields, func(field fact.Def) string { return field.Name })
	return Mapped(historyOf(r), func(o operation) any {
		kind, returned := readInput.Name, any(o.Returned)
		if o.Write {
			kind = writeInput.Name
		}
		if o.pending() {
			returned = nil
		}
		return &fact.Map{Keys: keys, Values: []any{r.Names[o.Process], kind, inspect.Fact(r.Config, o.Value), o.Called, returned}}
	})
}
