// Package check judges a run from outside: it defines each problem's properties and facts.
package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// A View is all that a property may look at. Timed runs and the explorer both build one.
type View struct {
	*process.Config
	Records  []*world.Record // by Ref
	Traitors process.Set
	Faulty   process.Set // those that have crashed or are bound to
}

// Correct says whether p is no traitor and never crashes.
func (v *View) Correct(p process.Ref) bool { return !v.Traitors.Has(p) && !v.Faulty.Has(p) }

// Where collects the processes, but not the server, that pass a test.
func (v *View) Where(test func(p process.Ref, r *world.Record) bool) process.Set {
	var found process.Set
	for p := range process.Ref(v.N) {
		if test(p, v.Records[p]) {
			found.Add(p)
		}
	}
	return found
}

// Live collects the processes that are not down.
func (v *View) Live() process.Set {
	return v.Where(func(_ process.Ref, r *world.Record) bool { return r.Live() })
}

// Evidence shows that a property is violated.
type Evidence struct {
	Text      string
	Processes []process.Ref // those involved
	Step      int           // where it broke; 0 if it shows only at the end
}

func (v *View) evidence(involved []process.Ref, text string, values ...any) *Evidence {
	return &Evidence{Text: v.Format(text, values...), Processes: involved}
}

// A Property is something that should hold of every run. Breaks and Unmet return nil if it does.
type Property struct {
	Name string
	Doc  string

	// Breaks checks safety: it is asked about each action of a step of p, but not about timers,
	// and sees the records after that step.
	Breaks func(v *View, p process.Ref, a process.Action) *Evidence
	// Unmet checks liveness: it is asked at rest, and about the states of an endless fair loop.
	Unmet func(v *View) *Evidence
	// Causal marks a property about happened-before, which records alone cannot settle.
	Causal bool

	// Ordered says whether taking this step sooner, ahead of other processes' steps, could hide a
	// violation from Breaks. A reduced search must not do that. Nil means never.
	Ordered func(kind process.Kind, actions []process.Action) bool

	// audit checks the property after a timed run, which then does not ask Breaks.
	audit func(r *Run) *Evidence
	// explain says more about what Unmet found, from the run's history.
	explain func(r *Run) string
	// settled says whether a run that was cut short can no longer violate the property.
	settled func(r *Run) bool
	// tooSoon excuses an endless run that stopped before Unmet could fairly be asked.
	tooSoon func(r *Run) bool
}

// A Problem gathers the properties and facts of one kind of algorithm.
type Problem struct {
	Properties []*Property
	Liveness   *Property // what a process that does nothing fails
	facts      []measure
}

// A measure is a fact and how to compute it.
type measure struct {
	fact.Def
	value   func(r *Run) any
	applies func(a *process.Algorithm) bool // nil for every algorithm of the problem
}

func measured(name string, t fact.Type, doc string, value func(r *Run) any) measure {
	return measure{Def: fact.Def{Name: name, Type: t, Doc: doc}, value: value}
}

func (m measure) only(applies func(a *process.Algorithm) bool) measure {
	m.applies = applies
	return m
}

var problems = map[process.Problem]*Problem{
	process.Detection:   &detection,
	process.Mutex:       &mutex,
	process.Election:    &election,
	process.Multicasts:  &multicast,
	process.Consensus:   &consensus,
	process.Generals:    &generals,
	process.Consistency: &consistency,
}

// For returns the problem that an algorithm solves.
func For(a *process.Algorithm) *Problem { return problems[a.Problem] }

// Promised says whether an algorithm guarantees the property, under its assumptions.
func (p *Property) Promised(a *process.Algorithm) bool { return !slices.Contains(a.Unpromised, p.Name) }

func crashes(kind process.Kind, _ []process.Action) bool { return kind == process.Crash }
