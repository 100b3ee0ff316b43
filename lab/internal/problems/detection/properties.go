package detection

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var accuracy = spec.Property{
	Name: "accuracy",
	Doc:  "no process becomes suspected while it is up",
	On:   Suspicion,
	Breaks: func(v *View, p Ref, args Args) *Evidence {
		if q := args.Process(0); v.Records[q].Live() {
			return v.Evidence([]Ref{p, q}, "%v suspected %v, which was up", p, q)
		}
		return nil
	},
	// A crash or a recovery changes who is up, so a suspicion must be tried on both sides of each.
	Hides: func(e *process.Event, actions []process.Action) bool {
		return e.Kind == process.Crash || HasOutput(actions, Suspicion)
	},
}

var completeness = spec.Property{
	Name: "completeness",
	Doc:  "all live processes end up suspecting all that are down",
	Unmet: func(v *View) *Evidence {
		for p := range v.Live().All() {
			if missed := unsuspected(v, p); !missed.Empty() {
				q := missed.Refs()[0]
				return v.Evidence([]Ref{p, q}, "%v is down, but %v does not suspect it", q, p)
			}
		}
		return nil
	},
	TooSoon: func(r *Run) bool {
		changed, patience := r.LastChanges(), r.LastTick/2 // all that is known of a program's own detector
		if r.Algorithm.Patience != nil {
			patience = r.Algorithm.Patience(r.Config)
		}
		for p := range r.Live().All() {
			for q := range unsuspected(&r.View, p).All() {
				if r.LastTick >= max(changed[p], changed[q])+patience {
					return false
				}
			}
		}
		return true
	},
}

// unsuspected collects those that are down without p suspecting it.
func unsuspected(v *View, p Ref) Set {
	suspects := Suspects(v.Records[p])
	return v.Where(func(q Ref) bool { return !v.Records[q].Live() && !suspects.Has(q) })
}
