package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

var election = Problem{
	Properties: []*Property{&e1, &e2},
	Liveness:   &e2,
	facts: []measure{
		measured("elected", fact.Of(fact.ByProcess, fact.Process), "whom each live process has elected, or ⊥",
			func(r *Run) any {
				return r.byProcess(r.Live(), func(p process.Ref) any {
					if elected := r.Records[p].Elected; elected != process.Nobody {
						return r.Names[elected]
					}
					return string(process.Bottom)
				})
			}),
		measured("coordinator", fact.Of(fact.Process), "whom all live processes have elected; null if they differ",
			func(r *Run) any {
				var named process.Set
				for p := range r.Live().All() {
					if r.Records[p].Elected == process.Nobody {
						return nil
					}
					named.Add(r.Records[p].Elected)
				}
				if named.Len() != 1 {
					return nil
				}
				return r.Names[named.Refs()[0]]
			}),
		measured("most_coordinators", wholeNumber, "the most live processes that had elected themselves at one time",
			mostCoordinators).only(isEndless),
		falseSuspicionsFact.only(isEndless),
	},
}

var e1 = Property{
	Name: "E1",
	Doc: "at the end each live process has elected ⊥ or the largest live id, and nobody ever elected a " +
		"process below one that never crashes",
	Breaks: func(v *View, p process.Ref, a process.Action) *Evidence {
		if a.Verb != process.DoElected || a.Process == process.Nobody {
			return nil
		}
		top := v.largest(func(q process.Ref) bool { return !v.Faulty.Has(q) })
		if top == process.Nobody || v.IDs[top] <= v.IDs[a.Process] {
			return nil
		}
		return v.evidence([]process.Ref{p, top}, "%v elected %v (id %v), although %v (id %v) never crashes",
			p, a.Process, v.IDs[a.Process], top, v.IDs[top])
	},
	Unmet: func(v *View) *Evidence {
		top := v.largest(func(q process.Ref) bool { return v.Records[q].Live() })
		for p := range v.Live().All() {
			elected := v.Records[p].Elected
			switch {
			case elected == process.Nobody || elected == top:
			case !v.Records[elected].Live():
				return v.evidence([]process.Ref{p, elected}, "at the end %v has elected %v, which is down", p, elected)
			default:
				return v.evidence([]process.Ref{p, top},
					"at the end %v has elected %v (id %v), but the largest live id is %v's %v",
					p, elected, v.IDs[elected], top, v.IDs[top])
			}
		}
		return nil
	},
	Ordered: crashes,
	tooSoon: stillElecting,
}

var e2 = Property{
	Name: "E2",
	Doc:  "at the end no live process has elected ⊥",
	Unmet: func(v *View) *Evidence {
		without := v.Where(func(_ process.Ref, r *world.Record) bool { return r.Live() && r.Elected == process.Nobody })
		if without.Empty() {
			return nil
		}
		return v.evidence(without.Refs(), "at the end %v no coordinator", v.subject(without, "has", "have"))
	},
	tooSoon: stillElecting,
}

func isEndless(a *process.Algorithm) bool { return a.Endless }

// stillElecting says whether an endless run stopped before it had time to get over its last crash.
func stillElecting(r *Run) bool {
	return r.LastTick < slices.Max(r.lastCrashOrRecovery())+r.Scenario.Algorithm.Patience(r.Config)
}

func mostCoordinators(r *Run) any {
	var reigning process.Set
	most := 0
	for _, m := range r.moments {
		switch {
		case m.does(process.DoElected) && m.action.Process == m.process:
			reigning.Add(m.process)
			most = max(most, reigning.Len())
		case m.does(process.DoElected) || m.is(process.Crash):
			reigning.Remove(m.process)
		}
	}
	return most
}

// largest finds the process with the largest id among those that pass a test, or Nobody.
func (v *View) largest(test func(p process.Ref) bool) process.Ref {
	top := process.Nobody
	for p := range process.Ref(v.N) {
		if test(p) && (top == process.Nobody || v.IDs[p] > v.IDs[top]) {
			top = p
		}
	}
	return top
}

// subject writes some processes and the verb that fits their number: "p1 and p2 have".
func (v *View) subject(members process.Set, one, many string) string {
	if members.Len() == 1 {
		return v.Join(members.Refs()) + " " + one
	}
	return v.Join(members.Refs()) + " " + many
}
