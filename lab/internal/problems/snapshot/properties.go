package snapshot

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var consistent = spec.Property{
	Name:    "consistent",
	Doc:     "the recorded balances are those of a consistent cut, and each link has just the transfers that cross it",
	Monitor: func(*Config) spec.Monitor { return &auditor{} },
	// What is recorded, and what lies before a cut, stay in the records for good. Whichever part of
	// a violation comes last meets the others.
	Hides:   NeverHides,
	Settled: func(r *Run) bool { return isComplete(&r.View) },
}

var complete = spec.Property{
	Name: "complete",
	Doc:  "once a snapshot has begun, every process records its state and each of its incoming links",
	Unmet: func(v *View) *Evidence {
		if !hasBegun(v) {
			return nil
		}
		return missing(v)
	},
	Settled: func(r *Run) bool { return isComplete(&r.View) },
}

func hasBegun(v *View) bool {
	return slices.ContainsFunc(v.Records, func(r *process.Record) bool { return recordOf(r).Asked || recordOf(r).Recorded })
}

func isComplete(v *View) bool { return missing(v) == nil }

// missing names a part of the snapshot that has not been recorded.
func missing(v *View) *Evidence {
	if late := v.Where(func(p Ref) bool { return !recordOf(v.Records[p]).Recorded }); !late.Empty() {
		return Blame(v, late, "%v", "never records its state", "never record their states")
	}
	for p := range Ref(v.N) {
		if open := v.Incoming(p).Minus(recordOf(v.Records[p]).Closed); !open.Empty() {
			return v.Evidence([]Ref{p}, "%v never finishes recording what comes from %v", p, v.Join(open.Refs()))
		}
	}
	return nil
}

// An auditor holds each part of the snapshot against what really happened, as soon as that is settled.
type auditor struct{}

func (*auditor) Step(v *View, p Ref, _ *process.Event, actions []process.Action) (evidence *Evidence) {
	for i := 0; i < len(actions) && evidence == nil; i++ {
		switch actions[i].Output {
		case linkRecord:
			evidence = auditLink(v, actions[i].Args.Process(0), p)
		case stateRecord:
			evidence = auditState(v, p)
			for q := Ref(0); int(q) < v.N && evidence == nil; q++ {
				if evidence = auditLink(v, q, p); evidence == nil {
					evidence = auditLink(v, p, q)
				}
			}
		}
	}
	return evidence
}

func auditState(v *View, p Ref) *Evidence {
	own := recordOf(v.Records[p])
	if own.State != own.Held {
		return v.Evidence([]Ref{p}, "%v recorded %v when its balance was %v", p, own.State, own.Held)
	}
	for from := range Ref(v.N) {
		seen := map[int]bool{}
		for _, m := range own.Got[from] {
			switch {
			case m.Serial == afterCut:
				return v.Evidence([]Ref{from, p}, "%v sent %v to %v after it recorded, but %v got it before it recorded, so both balances include it",
					from, m.Amount, p, p)
			case seen[m.Serial]:
				return v.Evidence([]Ref{from, p}, "%v's recorded balance includes one transfer of %v from %v twice", p, m.Amount, from)
			}
			seen[m.Serial] = true
		}
	}
	return nil
}

// auditLink compares amounts and not their order, which means nothing on a link that does not keep it.
func auditLink(v *View, from, to Ref) *Evidence {
	sender, receiver := recordOf(v.Records[from]), recordOf(v.Records[to])
	if !sender.Recorded || !receiver.Recorded || !receiver.Closed.Has(from) {
		return nil
	}
	crossing := slices.Clone(sender.Sent[to])
	for _, m := range receiver.Got[from] {
		if m.Serial != afterCut {
			crossing[m.Serial] = 0
		}
	}
	crossing = slices.DeleteFunc(crossing, func(amount int) bool { return amount == 0 })
	if slices.Equal(slices.Sorted(slices.Values(crossing)), slices.Sorted(slices.Values(receiver.Links[from]))) {
		return nil
	}
	truth := v.Format("it had %v: sent before %v recorded, and not received before %v did", crossing, from, to)
	if len(crossing) == 0 {
		truth = v.Format("all that %v sent before it recorded had arrived before %v did", from, to)
	}
	return v.Evidence([]Ref{from, to}, "the link from %v to %v is recorded as %v, but %v", from, to, amountsText(v.Config, receiver.Links[from]), truth)
}

var facts = []spec.Fact{
	{Name: "recorded", Type: fact.Of(fact.ByProcess, fact.Int), Doc: "the balance that each process recorded; one that recorded none is left out",
		Value: func(r *Run) any {
			done := r.Where(func(p Ref) bool { return recordOf(r.Records[p]).Recorded })
			return r.ByProcess(done, func(p Ref) any { return recordOf(r.Records[p]).State })
		}},
	{Name: "in_transit", Type: fact.Of(fact.ByProcess, fact.ByProcess, fact.List, fact.Int),
		Doc: "the amounts recorded on each link, oldest first, by sender and then receiver; empty links are left out",
		Value: func(r *Run) any {
			receivers := func(from Ref) Set {
				return r.Where(func(to Ref) bool { return recordOf(r.Records[to]).Links[from] != nil })
			}
			return r.ByProcess(r.Where(func(from Ref) bool { return !receivers(from).Empty() }), func(from Ref) any {
				return r.ByProcess(receivers(from), func(to Ref) any { return inspect.Fact(r.Config, recordOf(r.Records[to]).Links[from]) })
			})
		}},
	{Name: "total", Type: WholeNumber, Doc: "all the money in the snapshot, in balances and on links; null unless every part is recorded",
		Value: func(r *Run) any {
			if !isComplete(&r.View) {
				return nil
			}
			return process.Sum(Mapped(r.Records, func(each *process.Record) int { return recordOf(each).money() }))
		}},
}

// money is all that a process has recorded so far.
func (r *record) money() int {
	total := r.State
	for _, amounts := range r.Links {
		total += process.Sum(amounts)
	}
	return total
}
