package check

import (
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
)

var consistency = func() Problem {
	termination := correctProcesses.termination()
	return Problem{
		Properties: []*Property{termination, correctProcesses.agreement(), &vectorIntegrity},
		Liveness:   termination,
		facts: []measure{
			measured("decisions", fact.Of(fact.ByProcess, fact.List, fact.Text),
				"the vector that each correct process decided, in process order; null if it did not", vectors),
			correctProcesses.heardFact(),
		},
	}
}()

var vectorIntegrity = Property{
	Name: "integrity", Doc: "each correct process's entry in a correct process's vector is what it proposed",
	Ordered: crashes, settled: correctProcesses.allDecided,
	Breaks: func(v *View, p process.Ref, a process.Action) *Evidence {
		if a.Verb != process.DoDecide || !v.Correct(p) {
			return nil
		}
		entries := a.Value.Entries()
		if len(entries) != v.N {
			return v.evidence([]process.Ref{p}, "%v decided %v, which is not a vector of %v values", p, a.Value, v.N)
		}
		for i, proposal := range v.Values(process.ProposalsKey) {
			if q := process.Ref(i); v.Correct(q) && entries[q] != proposal {
				return v.evidence([]process.Ref{p, q}, "%v is loyal and proposed %v, but %v has %v for it",
					q, proposal, p, entries[q])
			}
		}
		return nil
	},
}

func vectors(r *Run) any {
	return r.byProcess(correctProcesses.all(&r.View), func(p process.Ref) any {
		if decided := r.Records[p].Decided; decided != "" {
			return texts(decided.Entries())
		}
		return nil
	})
}

// texts makes the value of a list of values.
func texts(values []process.Value) []any {
	list := make([]any, len(values))
	for i, v := range values {
		list[i] = string(v)
	}
	return list
}
