package consensus

import (
	"slices"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// Deciders says whose decisions count, in any problem of agreement.
type Deciders struct {
	Who      string
	Test     func(v *View, p Ref) bool
	Decision *process.Output
}

// CorrectProcesses are those that never lie or crash.
var CorrectProcesses = Deciders{"correct process", (*View).Correct, Decision}

// All collects them.
func (d Deciders) All(v *View) Set { return v.Where(func(p Ref) bool { return d.Test(v, p) }) }

func (d Deciders) undecided(v *View) Set {
	return v.Where(func(p Ref) bool { return d.Test(v, p) && Decided(v.Records[p]) == "" })
}

func (d Deciders) allDecided(r *Run) bool { return d.undecided(&r.View).Empty() }

// Agreeing completes a problem of agreement, which differs from the others in its integrity.
func (d Deciders) Agreeing(p spec.Problem, integrity *spec.Property) spec.Problem {
	p.Outputs, p.Sweep = []*process.Output{d.Decision}, []string{"time"}
	p.NewRecord, p.Liveness = func() any { return &Record{} }, d.termination()
	p.Properties = []*spec.Property{p.Liveness, d.agreement(), integrity}
	if d.Decision == Decision {
		p.Facts = slices.Insert(p.Facts, 0, spec.Fact{
			Name: "decisions", Type: fact.Of(fact.ByProcess, fact.Text), Doc: "what each " + d.Who + " decided; null if it did not",
			Value: d.Decisions(func(v Value) any { return string(v) })})
	}
	return p
}

// Decisions computes a fact from each one's decision.
func (d Deciders) Decisions(value func(Value) any) func(r *Run) any {
	return func(r *Run) any {
		return r.ByProcess(d.All(&r.View), func(p Ref) any {
			if decided := Decided(r.Records[p]); decided != "" {
				return value(decided)
			}
			return nil
		})
	}
}

// Safety makes a property about each of their decisions.
func (d Deciders) Safety(name, doc string, breaks func(v *View, p Ref, decided Value) *Evidence) *spec.Property {
	return &spec.Property{
		Name: name, Doc: doc, On: d.Decision, Hides: spec.OnlyCrashes, Settled: d.allDecided,
		Breaks: func(v *View, p Ref, args Args) *Evidence {
			if !d.Test(v, p) {
				return nil
			}
			return breaks(v, p, args.Value(0))
		},
	}
}

// Bound makes an integrity. binding gives the only value that it allows, with the reason, or nothing.
func (d Deciders) Bound(doc string, binding func(v *View) (Value, string)) *spec.Property {
	return d.Safety("integrity", doc, func(v *View, p Ref, decided Value) *Evidence {
		if value, why := binding(v); value != "" && value != decided {
			return v.Evidence([]Ref{p}, "%v, but %v decided %v", why, p, decided)
		}
		return nil
	})
}

func (d Deciders) termination() *spec.Property {
	return &spec.Property{
		Name: "termination", Doc: "every " + d.Who + " decides", Settled: d.allDecided,
		Unmet: func(v *View) *Evidence {
			return Blame(v, d.undecided(v), "%v", "never decides", "never decide")
		},
	}
}

func (d Deciders) agreement() *spec.Property {
	return d.Safety("agreement", "every "+d.Who+" that decides, decides the same", func(v *View, p Ref, decided Value) *Evidence {
		for q := range Ref(v.N) {
			if theirs := Decided(v.Records[q]); theirs != "" && theirs != decided && d.Test(v, q) {
				return v.Evidence([]Ref{q, p}, "%v decided %v, but %v decided %v", q, theirs, p, decided)
			}
		}
		return nil
	})
}
