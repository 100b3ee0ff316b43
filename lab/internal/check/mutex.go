package check

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

var mutex = Problem{
	Properties: []*Property{&me1, &me2, &me3},
	Liveness:   &me2,
	facts:      slices.Concat(mutexFacts, votingSetFacts),
}

var me1 = Property{
	Name: "ME1",
	Doc:  "at most one live process is inside the critical section",
	Breaks: func(v *View, p process.Ref, a process.Action) *Evidence {
		if a.Verb != process.DoEnter {
			return nil
		}
		for q := range process.Ref(v.N) {
			if q != p && v.Records[q].Phase == world.Inside {
				return v.evidence([]process.Ref{q, p}, "%v entered while %v was inside", p, q)
			}
		}
		return nil
	},
	Ordered: func(kind process.Kind, _ []process.Action) bool { return kind == process.Exit || kind == process.Crash },
	settled: allServed,
}

var me2 = Property{
	Name: "ME2",
	Doc:  "every request of a process that does not crash is served",
	Unmet: func(v *View) *Evidence {
		starved := v.waiting().Minus(v.Faulty)
		if starved.Empty() {
			return nil
		}
		return v.evidence(starved.Refs(), "%v for ever", v.subject(starved, "waits", "wait"))
	},
	explain: whoWaitsForWhom,
	settled: allServed,
}

var me3 = Property{
	Name:    "ME3",
	Doc:     "if one request happened before another, through any messages, it is served first",
	Causal:  true,
	audit:   overtaken,
	settled: allServed,
}

func (v *View) waiting() process.Set {
	return v.Where(func(_ process.Ref, r *world.Record) bool { return r.Phase == world.Waiting })
}

func allServed(r *Run) bool {
	return !r.ToCome && r.Where(func(_ process.Ref, r *world.Record) bool {
		return r.Phase == world.Waiting || r.Queued > 0
	}).Empty()
}

// A visit is one request and what came of it. What never happened is nil.
type visit struct {
	request, entry *moment
}

// visits lists the requests that reached the algorithm, in the order in which they were made.
func (r *Run) visits() []visit {
	if r.visitList != nil {
		return r.visitList
	}
	latest := make([]int, len(r.Records))
	for i := range r.moments {
		switch m := &r.moments[i]; {
		case m.is(process.Request):
			latest[m.process] = len(r.visitList)
			r.visitList = append(r.visitList, visit{request: m})
		case m.does(process.DoEnter):
			r.visitList[latest[m.process]].entry = m
		}
	}
	return r.visitList
}

// entries lists the visits that were served, in that order.
func (r *Run) entries() []visit {
	served := slices.DeleteFunc(slices.Clone(r.visits()), func(v visit) bool { return v.entry == nil })
	slices.SortFunc(served, func(a, b visit) int { return a.entry.step - b.entry.step })
	return served
}
