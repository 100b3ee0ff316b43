package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// uniformAgreement also counts a decision whose process crashes later. A crash clears the record, so
// the property has a memory of its own.
var uniformAgreement = spec.Property{
	Name: "uniform_agreement", Doc: "no two decisions differ, even if a process crashes after its own",
	Monitor: func(*Config) spec.Monitor { return &firstDecision{} },
	// Of two decisions that differ, whichever comes second meets the first.
	Hides:   NeverHides,
	Audit:   auditDecisions,
	Settled: everyoneDecided,
}

// firstDecision leaves out who made it, which would split a search's states.
type firstDecision struct{ Value Value }

func (m *firstDecision) Step(v *View, p Ref, _ *process.Event, actions []process.Action) *Evidence {
	switch decided := decisionIn(actions); {
	case decided == "" || v.Traitors.Has(p):
	case m.Value == "":
		m.Value = decided
	case m.Value != decided:
		return v.Evidence([]Ref{p}, "%v had been decided, but %v decided %v", m.Value, p, decided)
	}
	return nil
}

func auditDecisions(r *Run) *Evidence {
	var first *spec.Moment
	for i := range r.Moments {
		switch m := &r.Moments[i]; {
		case m.Output != Decision || r.Traitors.Has(m.Process):
		case first == nil:
			first = m
		case m.Args.Value(0) != first.Args.Value(0):
			crashed := slices.ContainsFunc(r.Moments, func(c spec.Moment) bool {
				return c.Is(process.Crash) && c.Process == first.Process && c.Step >= first.Step
			})
			evidence := r.Evidence([]Ref{first.Process, m.Process}, "%v decided %v%v, but %v decided %v", first.Process,
				first.Args.Value(0), When(crashed, r, " before it crashed"), m.Process, m.Args.Value(0))
			evidence.Step = m.Step
			return evidence
		}
	}
	return nil
}

// decisionIn returns what a step decides, or nothing.
func decisionIn(actions []process.Action) Value {
	for _, a := range actions {
		if a.Output == Decision {
			return a.Args.Value(0)
		}
	}
	return ""
}

// everyoneDecided says whether no decision is to come. One that crashes could recover and decide anew.
func everyoneDecided(r *Run) bool {
	return r.Where(func(p Ref) bool {
		return !r.Traitors.Has(p) && (r.Faulty.Has(p) || Decided(r.Records[p]) == "")
	}).Empty()
}
