package election

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var e1 = spec.Property{
	Name: "E1",
	Doc: "at the end each live process has elected ⊥ or the largest live id, and nobody ever elected a " +
		"process below one that never crashes",
	On: Choice,
	Breaks: func(v *View, p Ref, args Args) *Evidence {
		elected := args.Process(0)
		if elected == Nobody {
			return nil
		}
		top := largest(v, func(q Ref) bool { return !v.Faulty.Has(q) })
		if top == Nobody || v.IDs[top] <= v.IDs[elected] {
			return nil
		}
		return v.Evidence([]Ref{p, top}, "%v elected %v (id %v), although %v (id %v) never crashes",
			p, elected, v.IDs[elected], top, v.IDs[top])
	},
	Unmet: func(v *View) *Evidence {
		top := largest(v, func(q Ref) bool { return v.Records[q].Live() })
		for p := range v.Live().All() {
			elected := ElectedBy(v.Records[p])
			switch {
			case elected == Nobody || elected == top:
			case !v.Records[elected].Live():
				return v.Evidence([]Ref{p, elected}, "at the end %v has elected %v, which is down", p, elected)
			default:
				return v.Evidence([]Ref{p, top},
					"at the end %v has elected %v (id %v), but the largest live id is %v's %v",
					p, elected, v.IDs[elected], top, v.IDs[top])
			}
		}
		return nil
	},
	Hides:   spec.OnlyCrashes,
	TooSoon: stillElecting,
}

var e2 = spec.Property{
	Name: "E2",
	Doc:  "at the end no live process has elected ⊥",
	Unmet: func(v *View) *Evidence {
		without := v.Where(func(p Ref) bool { return v.Records[p].Live() && ElectedBy(v.Records[p]) == Nobody })
		return Blame(v, without, "at the end %v no coordinator", "has", "have")
	},
	TooSoon: stillElecting,
}

// stillElecting says whether an endless run stopped before it had time to get over its last crash.
func stillElecting(r *Run) bool {
	return r.Algorithm.Patience == nil || r.LastTick < slices.Max(r.LastChanges())+r.Algorithm.Patience(r.Config)
}

// largest finds the process with the largest id among those that pass a test, or Nobody.
func largest(v *View, test func(p Ref) bool) Ref {
	top := Nobody
	for p := range Ref(v.N) {
		if test(p) && (top == Nobody || v.IDs[p] > v.IDs[top]) {
			top = p
		}
	}
	return top
}
