package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// proposedValue is integrity where values come from the script, and not one from each process.
var proposedValue = spec.Property{
	Name: "integrity", Doc: "a process decides only a value that has been proposed",
	Monitor: func(*Config) spec.Monitor { return &proposedSoFar{} },
	// A proposal that came sooner could excuse a decision that did not wait for it.
	Hides:   func(e *process.Event, _ []process.Action) bool { return e.Input == proposal },
	Settled: everyoneDecided,
}

type proposedSoFar struct{ Values []Value }

func (m *proposedSoFar) Step(v *View, p Ref, e *process.Event, actions []process.Action) *Evidence {
	if e.Input == proposal && !slices.Contains(m.Values, e.Args.Value(0)) {
		m.Values = WithValue(m.Values, e.Args.Value(0))
	}
	if decided := decisionIn(actions); decided != "" && !slices.Contains(m.Values, decided) {
		return v.Evidence([]Ref{p}, "%v decided %v, which nobody had proposed", p, decided)
	}
	return nil
}

// hopedForTermination is termination where FLP rules out a promise of it, so a search leaves it out.
func hopedForTermination() *spec.Property {
	termination := CorrectProcesses.termination()
	termination.Order = true
	return termination
}

// paxosTermination also says what kept a run from deciding.
func paxosTermination() *spec.Property {
	termination := hopedForTermination()
	termination.Explain = func(r *Run) string {
		switch chosen := chosenIn(r); {
		case Times(r, proposal) == 0:
			return ", because nobody proposes"
		case len(chosen) > 0:
			return r.Format(", although %v is chosen", chosen[0])
		case r.Live().Len() < majority(r.Config):
			return r.Format(": a majority is %v, and the number still up is %v", majority(r.Config), r.Live().Len())
		}
		return ": no ballot was accepted by a majority"
	}
	return termination
}
