package clocks

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var vectorStamps = stampsFact(fact.Of(fact.ByName, fact.List, fact.Int), "each event's vector timestamp, in the order of the processes",
	func(stamp []int) any { return inspect.Fact(nil, stamp) })

var facts = []spec.Fact{
	relation("before", "for each event, those that happened before it", (*event).before),
	relation("concurrent", "for each event, those that happened neither before it nor after it", (*event).concurrent),
	{Name: "cut_consistent", Type: fact.Of(fact.Bool), Either: true,
		Doc: "whether the cut has the sending of every message whose receipt it has; null if no cut is given",
		Value: func(r *Run) any {
			if given := givenCut(r.Config); given != nil {
				return len(figureOf(r.Config).orphans(given)) == 0
			}
			return nil
		}},
	{Name: "consistent_cuts", Type: WholeNumber, Doc: "how many cuts are consistent, the empty one included; unknown if they are too many to count",
		Value: func(r *Run) any {
			if count, known := figureOf(r.Config).cuts(); known {
				return count
			}
			return fact.Unknown
		}},
}

func stampsFact(t fact.Type, doc string, value func(stamp []int) any) spec.Fact {
	return spec.Fact{Name: "stamps", Type: t, Doc: doc, Keys: eventNames, Value: func(r *Run) any {
		stamps := &fact.Map{}
		for _, e := range figureOf(r.Config).events {
			if stamp := stampOf(&r.View, e); stamp != nil {
				stamps.Add(string(e.name), value(stamp))
			}
		}
		return stamps
	}}
}

// relation is read from the figure, and not from the stamps, so it is right even where they are wrong.
func relation(name, doc string, holds func(other, e *event) bool) spec.Fact {
	return spec.Fact{Name: name, Type: fact.Of(fact.ByName, fact.Set, fact.Text), Doc: doc, Keys: eventNames, Value: func(r *Run) any {
		all, events := &fact.Map{}, figureOf(r.Config).events
		for _, e := range events {
			related := slices.DeleteFunc(slices.Clone(events), func(other *event) bool { return !holds(other, e) })
			all.Add(string(e.name), Mapped(related, func(other *event) any { return string(other.name) }))
		}
		return all
	}}
}

func eventNames(c *Config) []string {
	return Mapped(figureOf(c).events, func(e *event) string { return string(e.name) })
}
