package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var me1 = spec.Property{
	Name: "ME1",
	Doc:  "at most one live process is inside the critical section",
	On:   Entry,
	Breaks: func(v *View, p Ref, _ Args) *Evidence {
		for q := range Ref(v.N) {
			if q != p && v.Records[q].Phase == process.Holding {
				return v.Evidence([]Ref{q, p}, "%v entered while %v was inside", p, q)
			}
		}
		return nil
	},
	// Two that are inside stay so until one of them leaves.
	Hides:   func(e *process.Event, _ []process.Action) bool { return e.Input == Exit || e.Kind == process.Crash },
	Settled: allServed,
}

var me2 = spec.Property{
	Name: "ME2",
	Doc:  "every request of a process that does not crash is served",
	Unmet: func(v *View) *Evidence {
		return Blame(v, v.Waiting().Minus(v.Faulty), "%v for ever", "waits", "wait")
	},
	Explain: whoWaitsForWhom,
	Settled: allServed,
}

var me3 = spec.Property{
	Name: "ME3",
	Doc:  "if one request happened before another, through any messages, it is served first",
	On:   Entry, Causal: true, Order: true,
	Breaks: func(v *View, p Ref, _ Args) *Evidence {
		for q := range v.Before(v.Waiting().Minus(v.Faulty), p).All() {
			evidence := v.Evidence([]Ref{q, p}, "%v's request (step %v) happened before %v's (step %v), yet %v entered first",
				q, v.CalledIn[q], p, v.CalledIn[p], p)
			evidence.Cites = []int{v.CalledIn[q], v.CalledIn[p]}
			return evidence
		}
		return nil
	},
	Hides:   NeverHides, // a search always minds the entries of a causal property
	Settled: allServed,
}

func allServed(r *Run) bool {
	return !r.ToCome && r.Where(func(p Ref) bool {
		return r.Records[p].Phase == process.Waiting || len(r.Records[p].Operations) > 1
	}).Empty()
}
