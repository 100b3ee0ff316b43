package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

var wholeNumber = fact.Of(fact.Int)

var costFacts = []measure{
	measured("messages", wholeNumber, "messages sent, even if lost; application messages do not count",
		func(r *Run) any { return r.Messages() }),
	measured("sent", fact.Of(fact.ByName, fact.Int), "messages sent, by type", func(r *Run) any {
		sent := &fact.Map{}
		for i, name := range r.types {
			sent.Add(name, r.sent[i])
		}
		return sent
	}),
	measured("time", wholeNumber, "the tick of the last step", func(r *Run) any { return r.Time }),
}

var setupFacts = []measure{
	measured("processes", wholeNumber, "N, the processes without the server", func(r *Run) any { return r.N }),
	measured("traitors", wholeNumber, "how many traitors there are", func(r *Run) any { return r.Traitors.Len() }),
	measured("crashes", wholeNumber, "how many crashes happened", func(r *Run) any { return r.countOf(process.Crash) }),
	measured("recoveries", wholeNumber, "how many recoveries happened",
		func(r *Run) any { return r.countOf(process.Recover) }),
	measured("lost", wholeNumber, "messages that the network lost", func(r *Run) any { return r.lost }),
	measured("assumptions", fact.Of(fact.Property), "the scenario kept to all of the algorithm's assumptions",
		func(r *Run) any { return verdict(len(r.Breaches()) == 0) }),
}

func verdict(holds bool) string {
	if holds {
		return fact.Holds
	}
	return fact.Violated
}

// Messages counts the messages sent.
func (r *Run) Messages() int {
	total := 0
	for _, n := range r.sent {
		total += n
	}
	return total
}

func (r *Run) countOf(kind process.Kind) int {
	n := 0
	for i := range r.moments {
		if r.moments[i].is(kind) {
			n++
		}
	}
	return n
}

// byProcess makes a map with an entry for each member of a set.
func (r *Run) byProcess(members process.Set, value func(p process.Ref) any) *fact.Map {
	m := &fact.Map{}
	for p := range members.All() {
		m.Add(r.Names[p], value(p))
	}
	return m
}

func applicable(a *process.Algorithm, groups ...[]measure) []measure {
	return slices.DeleteFunc(slices.Concat(groups...), func(m measure) bool {
		return m.applies != nil && !m.applies(a)
	})
}

// measures lists the facts that every run of an algorithm reports.
func measures(a *process.Algorithm) []measure {
	var verdicts []measure
	for i, property := range For(a).Properties {
		verdicts = append(verdicts, measured(property.Name, fact.Of(fact.Property), property.Doc,
			func(r *Run) any { return r.Verdicts()[i].Result }))
	}
	return applicable(a, costFacts, For(a).facts, verdicts, setupFacts)
}

// blackboard lists the facts that are computed only when they are named.
var blackboard = []measure{
	measured("received", fact.Of(fact.ByProcess, fact.Int),
		"messages that reached it while it was up, application messages included", func(r *Run) any {
			received := &fact.Map{}
			for p, n := range r.received {
				received.Add(r.Names[p], n)
			}
			return received
		}),
	measured("timestamps", fact.Of(fact.ByProcess, fact.Int), "the Lamport time of its latest request",
		func(r *Run) any {
			var stamped process.Set
			for p := range r.timestamps {
				stamped.Add(p)
			}
			return r.byProcess(stamped, func(p process.Ref) any { return r.timestamps[p] })
		}).only(func(a *process.Algorithm) bool {
		_, stamps := a.Examples[0].(process.Stamper)
		return stamps
	}),
}

// Defs defines an algorithm's facts: those that every run reports, those computed when named, and
// the variables behind state.PROCESS.NAME.
func Defs(a *process.Algorithm) (reported, named, variables []fact.Def) {
	for _, m := range measures(a) {
		reported = append(reported, m.Def)
	}
	for _, m := range applicable(a, blackboard) {
		named = append(named, m.Def)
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
func (r *Run) Facts() []fact.Fact {
	var facts []fact.Fact
	for _, m := range measures(r.Scenario.Algorithm) {
		facts = append(facts, fact.Fact{Def: m.Def, Value: m.value(r), Config: r.Config})
	}
	return facts
}

// Sent counts the messages of each of the algorithm's types.
func (r *Run) Sent() []int { return r.sent }
