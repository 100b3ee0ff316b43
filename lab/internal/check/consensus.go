package check

import (
	"cmp"
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

var (
	consensus = agreeing(correctProcesses,
		"if all but the traitors proposed one value, no correct process decides another", commonProposal)

	generals = agreeing(lieutenants,
		"if the commander is correct, no correct lieutenant decides against its order", commandersOrder,
		lieutenants.heardFact())
)

// deciders says whose decisions count.
type deciders struct {
	who  string
	test func(v *View, p process.Ref) bool
}

var correctProcesses = deciders{"correct process", (*View).Correct}

var lieutenants = deciders{"correct lieutenant", func(v *View, p process.Ref) bool {
	return v.Correct(p) && p != v.Process(process.CommanderKey)
}}

func (d deciders) all(v *View) process.Set {
	return v.Where(func(p process.Ref, _ *world.Record) bool { return d.test(v, p) })
}

func (d deciders) undecided(v *View) process.Set {
	return v.Where(func(p process.Ref, r *world.Record) bool { return d.test(v, p) && r.Decided == "" })
}

func (d deciders) allDecided(r *Run) bool { return d.undecided(&r.View).Empty() }

// agreeing builds a problem of agreement. binding gives the only value that integrity allows, with
// the reason, or nothing.
func agreeing(d deciders, integrityDoc string, binding func(v *View) (process.Value, string), more ...measure) Problem {
	integrity := &Property{
		Name: "integrity", Doc: integrityDoc, Ordered: crashes, settled: d.allDecided,
		Breaks: func(v *View, p process.Ref, a process.Action) *Evidence {
			if a.Verb != process.DoDecide || !d.test(v, p) {
				return nil
			}
			if value, why := binding(v); value != "" && value != a.Value {
				return v.evidence([]process.Ref{p}, "%v, but %v decided %v", why, p, a.Value)
			}
			return nil
		},
	}
	decisions := measured("decisions", fact.Of(fact.ByProcess, fact.Text),
		"what each "+d.who+" decided; null if it did not", func(r *Run) any {
			return r.byProcess(d.all(&r.View), func(p process.Ref) any {
				if decided := r.Records[p].Decided; decided != "" {
					return string(decided)
				}
				return nil
			})
		})
	termination := d.termination()
	return Problem{Properties: []*Property{termination, d.agreement(), integrity}, Liveness: termination,
		facts: append([]measure{decisions}, more...)}
}

func (d deciders) termination() *Property {
	return &Property{
		Name: "termination", Doc: "every " + d.who + " decides", settled: d.allDecided,
		Unmet: func(v *View) *Evidence {
			undecided := d.undecided(v)
			if undecided.Empty() {
				return nil
			}
			return v.evidence(undecided.Refs(), "%v", v.subject(undecided, "never decides", "never decide"))
		},
	}
}

func (d deciders) agreement() *Property {
	return &Property{
		Name: "agreement", Doc: "every " + d.who + " that decides, decides the same",
		Ordered: crashes, settled: d.allDecided,
		Breaks: func(v *View, p process.Ref, a process.Action) *Evidence {
			if a.Verb != process.DoDecide || !d.test(v, p) {
				return nil
			}
			for q := range process.Ref(v.N) {
				if theirs := v.Records[q].Decided; theirs != "" && theirs != a.Value && d.test(v, q) {
					return v.evidence([]process.Ref{q, p}, "%v decided %v, but %v decided %v", q, theirs, p, a.Value)
				}
			}
			return nil
		},
	}
}

func commonProposal(v *View) (process.Value, string) {
	var common process.Value
	for p, proposal := range v.Values(process.ProposalsKey) {
		if v.Traitors.Has(process.Ref(p)) {
			continue
		}
		if common != "" && proposal != common {
			return "", ""
		}
		common = proposal
	}
	if v.Traitors.Empty() {
		return common, "everyone proposed " + string(common)
	}
	return common, "every loyal process proposed " + string(common)
}

func commandersOrder(v *View) (process.Value, string) {
	commander, order := v.Process(process.CommanderKey), v.Value(process.OrderKey)
	if !v.Correct(commander) {
		return "", ""
	}
	return order, v.Format("%v is loyal and said %v", commander, order)
}

func (d deciders) heardFact() measure {
	return measured("heard", fact.Of(fact.ByProcess, fact.Set, fact.Says), "the messages that reached each "+d.who, d.heard)
}

func (d deciders) heard(r *Run) any {
	return r.byProcess(d.all(&r.View), func(p process.Ref) any {
		messages := slices.SortedFunc(slices.Values(r.heard[p]), func(a, b process.Say) int {
			return cmp.Or(cmp.Compare(len(a.Path), len(b.Path)), slices.Compare(a.Path, b.Path), cmp.Compare(a.Value, b.Value))
		})
		said := make([]any, len(messages))
		for i, m := range messages {
			said[i] = r.Says(m.Path, m.Value)
		}
		return slices.Compact(said)
	})
}
