package raftlog

import (
	"slices"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var facts = []spec.Fact{
	{Name: "leader", Type: fact.Of(fact.Process), Doc: "the leader of the highest term that had one, or null", Value: func(r *Run) any {
		if won := lastWon(r); won != nil {
			return r.Names[won.candidate]
		}
		return nil
	}},
	{Name: "votes", Type: fact.Of(fact.ByProcess, fact.Set, fact.Process), Value: votes,
		Doc: "for each candidate, who granted their vote in its latest election, itself included"},
	byServer("terms", "the term that each server is in", fact.Of(fact.ByProcess, fact.Int), func(own *record) any { return own.Term }),
	byServer("logs", "each server's log, as the terms of its entries", fact.Of(fact.ByProcess, fact.List, fact.Int), func(own *record) any {
		return Mapped(own.Log, func(e entry) any { return e.Term })
	}),
	byServer("committed", "how many entries each server knows to be committed; a crash sets it back to 0",
		fact.Of(fact.ByProcess, fact.Int), func(own *record) any { return own.Commit }),
	{Name: "applied", Type: fact.Of(fact.ByProcess, fact.List, fact.Text), Named: true,
		Doc: "the commands that each server knows to be committed, in order", Value: eachServer(func(own *record) any {
			commands := Mapped(own.Log[:own.Commit], func(e entry) Value { return e.Value })
			return Texts(slices.DeleteFunc(commands, func(v Value) bool { return v == "" }))
		})},
	{Name: "elections", Type: WholeNumber, Quiet: true, Doc: "how many times a server became a candidate",
		Value: func(r *Run) any { return len(elections(r)) }},
	{Name: "elected_at", Type: WholeNumber, Quiet: true, Doc: "the tick at which that leader was elected, or null", Value: func(r *Run) any {
		if won := lastWon(r); won != nil {
			return won.wonAt
		}
		return nil
	}},
}

func byServer(name, doc string, t fact.Type, value func(own *record) any) spec.Fact {
	return spec.Fact{Name: name, Type: t, Doc: doc, Value: eachServer(value)}
}

// eachServer includes those that are down, since their terms and logs last.
func eachServer(value func(own *record) any) func(r *Run) any {
	return func(r *Run) any {
		return r.ByProcess(r.Everyone(), func(p Ref) any { return value(recordOf(r.Records[p])) })
	}
}

// A bid is one server's candidacy in one term.
type bid struct {
	candidate Ref
	term      int
}

type election struct {
	bid
	voters       Set
	wonIn, wonAt int // the step, or 0 if it did not win; and the tick
}

// elections lists a run's elections in the order in which they began.
func elections(r *Run) (all []*election) {
	byBid, terms := map[bid]*election{}, make([]int, r.N)
	for _, m := range r.Moments {
		switch m.Output {
		case becomeOutput:
			terms[m.Process] = m.Args.Int(1)
			if own := (bid{m.Process, m.Args.Int(1)}); m.Args[0] == candidate {
				byBid[own] = &election{bid: own, voters: process.SetOf(m.Process)}
				all = append(all, byBid[own])
			} else if m.Args[0] == leader {
				byBid[own].wonIn, byBid[own].wonAt = m.Step, m.Tick
			}
		case voteOutput:
			if e := byBid[bid{m.Args.Process(0), terms[m.Process]}]; e != nil {
				e.voters.Add(m.Process)
			}
		}
	}
	return all
}

// lastWon is the election of the highest term that was won, or nil. Of two in one term it is the later.
func lastWon(r *Run) (last *election) {
	for _, e := range elections(r) {
		if e.wonIn > 0 && (last == nil || e.term > last.term || e.term == last.term && e.wonIn > last.wonIn) {
			last = e
		}
	}
	return last
}

func votes(r *Run) any {
	var candidates Set
	latest := map[Ref]Set{}
	for _, e := range elections(r) {
		candidates.Add(e.candidate)
		latest[e.candidate] = e.voters
	}
	return r.ByProcess(candidates, func(p Ref) any { return fact.Names(r.Config, latest[p].Refs()) })
}
