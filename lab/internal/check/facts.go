package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A measure is a fact that the lab can compute from all that it watched.
type measure struct {
	spec.Fact
	value func(r *Run) any
}

func counted(name, doc string, value func(r *Run) any) measure {
	return measure{spec.Fact{Name: name, Type: fact.Of(fact.Int), Doc: doc, Quiet: true}, value}
}

var costFacts = []measure{
	counted("messages", "messages sent, even if lost; application messages do not count", func(r *Run) any { return r.Messages() }),
	{spec.Fact{Name: "sent", Type: fact.Of(fact.ByName, fact.Int), Doc: "messages sent, by type", Quiet: true}, func(r *Run) any { return r.Sent() }},
	counted("time", "the tick of the last step", func(r *Run) any { return r.Time }),
	{spec.Fact{Name: "received", Type: fact.Of(fact.ByProcess, fact.Int), Named: true,
		Doc: "messages that reached it while it was up, application messages included"},
		func(r *Run) any { return counts(r.Names, r.received) }},
}

var setupFacts = []measure{
	counted("processes", "N, the processes without the server", func(r *Run) any { return r.N }),
	counted("traitors", "how many traitors there are", func(r *Run) any { return r.Traitors.Len() }),
	counted("crashes", "how many crashes happened", func(r *Run) any { return r.Count(process.Crash) }),
	counted("recoveries", "how many recoveries happened", func(r *Run) any { return r.Count(process.Recover) }),
	counted("lost", "messages that the network lost", func(r *Run) any { return r.Lost }),
	{spec.Fact{Name: "duplicated", Type: fact.Of(fact.Int), Doc: "messages that the network copied", Named: true},
		func(r *Run) any { return r.Duplicated }},
	{spec.Fact{Name: "assumptions", Type: fact.Of(fact.Property), Doc: "the scenario kept to all of the algorithm's assumptions", Quiet: true},
		func(r *Run) any { return fact.Verdict(len(r.Breaches()) == 0) }},
}

// measures lists an algorithm's facts.
func measures(a *spec.Algorithm) []measure {
	all := append(make([]measure, 0, len(costFacts)+len(a.Facts)+len(a.Properties)+len(a.Optional)+len(setupFacts)), costFacts...)
	for _, f := range a.Facts {
		all = append(all, measure{f, func(r *Run) any { return f.Value(&r.Run) }})
	}
	for i, p := range slices.Concat(a.Properties, a.Optional) {
		all = append(all, measure{spec.Fact{Name: p.Name, Type: fact.Of(fact.Property), Doc: p.Doc, Quiet: true, Named: i >= len(a.Properties)},
			func(r *Run) any { return r.judge(p).Result }})
	}
	return append(all, setupFacts...)
}

// Messages counts the messages sent.
func (r *Run) Messages() int { return process.Sum(r.sent) }

// Sent counts the messages of each type.
func (r *Run) Sent() *fact.Map { return counts(r.types, r.sent) }

func counts(keys []string, numbers []int) *fact.Map {
	return &fact.Map{Keys: slices.Clone(keys), Values: process.Mapped(numbers, func(n int) any { return n })}
}

// Defs defines an algorithm's facts: those that every run reports, those computed when named, and
// the variables behind state.PROCESS.NAME.
func Defs(a *spec.Algorithm) (reported, named, variables []fact.Def) {
	for _, m := range measures(a) {
		if m.Named {
			named = append(named, m.Def())
		} else {
			reported = append(reported, m.Def())
		}
	}
	for _, example := range a.Examples {
		for _, def := range inspect.Defs(example) {
			if !slices.ContainsFunc(variables, func(d fact.Def) bool { return d.Name == def.Name }) {
				variables = append(variables, def)
			}
		}
	}
	return reported, named, variables
}

// Facts computes the facts that every run reports.
func (r *Run) Facts() []fact.Fact { return r.facts(func(m *measure) bool { return !m.Named }) }

// Summary computes those of them that a trace's setup, verdicts and cost do not already show.
func (r *Run) Summary() []fact.Fact {
	return r.facts(func(m *measure) bool {
		return !m.Named && !m.Quiet && m.Type.Kind != fact.Property || m.Name == "lost" && r.Lost > 0 || m.Name == "duplicated" && r.Duplicated > 0
	})
}

func (r *Run) facts(wanted func(m *measure) bool) (facts []fact.Fact) {
	for _, m := range measures(r.Algorithm) {
		if wanted(&m) {
			facts = append(facts, fact.Fact{Def: m.Def(), Value: m.value(r), Config: r.Config})
		}
	}
	return facts
}
