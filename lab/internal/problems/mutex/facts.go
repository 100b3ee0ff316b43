package mutex

import (
	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var facts = []spec.Fact{
	{Name: "requests", Type: WholeNumber, Doc: "requests to enter the critical section", Quiet: true,
		Value: func(r *Run) any { return entries(r) }},
	{Name: "entry_order", Type: fact.Of(fact.List, fact.Process), Doc: "who entered, in order",
		Value: byEntry(func(r *Run, v visit) any { return r.Names[v.entry.Process] })},
	{Name: "entry_times", Type: fact.Of(fact.List, fact.Int), Doc: "the tick of each entry",
		Value: byEntry(func(_ *Run, v visit) any { return v.entry.Tick })},
	{Name: "waiting", Type: fact.Of(fact.Set, fact.Process), Doc: "who is still waiting at the end",
		Value: func(r *Run) any { return fact.Names(r.Config, r.Waiting().Refs()) }},
	{Name: "deadlock", Type: fact.Of(fact.Bool), Doc: "the run rests with someone waiting, and nothing crashed or was lost",
		Value: func(r *Run) any { return deadlocked(r) }},
	{Name: "client_delay", Type: fact.Of(fact.List, fact.Int), Doc: "ticks from request to entry, for each entry",
		Value: byEntry(func(_ *Run, v visit) any { return v.entry.Tick - v.request.Tick })},
	{Name: "sync_delay", Type: fact.Of(fact.List, fact.Int),
		Doc:   "ticks from an exit to the next entry, for each handover to someone who was waiting",
		Value: func(r *Run) any { return syncDelays(r) }},
	{Name: "throughput", Type: fact.Of(fact.Number), Value: throughput,
		Doc: "1 / (mean sync delay + mean hold), in entries a tick; null without a handover"},
}

// A stamper is a process that stamps its requests.
type stamper interface {
	// Timestamp is that of the request which it has just made.
	Timestamp() int
}

var timestampsFact = spec.Fact{
	Name: "timestamps", Type: fact.Of(fact.ByProcess, fact.Int), Doc: "the Lamport time of its latest request",
	Named: true, Inner: true,
	Value: func(r *Run) any {
		w := r.Watcher.(*watcher)
		return r.ByProcess(w.stamped, func(p Ref) any { return w.timestamps[p] })
	},
}

// entries counts the requests of a run.
func entries(r *Run) int { return Times(r, Request) }

// requesters returns the processes that asked to enter.
func requesters(r *Run) Set {
	each := r.Asked(Request)
	return r.Where(func(p Ref) bool { return each[p] > 0 })
}

// A visit is a request that was served.
type visit struct{ request, entry *spec.Moment }

// visits lists them in the order of their entries.
func visits(r *Run) (all []visit) {
	latest := make([]*spec.Moment, len(r.Records))
	for i := range r.Moments {
		if m := &r.Moments[i]; m.Takes(Request) {
			latest[m.Process] = m
		} else if m.Output == Entry {
			all = append(all, visit{latest[m.Process], m})
		}
	}
	return all
}

func byEntry(value func(r *Run, v visit) any) func(r *Run) any {
	return func(r *Run) any { return Mapped(visits(r), func(v visit) any { return value(r, v) }) }
}

func deadlocked(r *Run) bool {
	return r.Ending == spec.Rested && !r.Waiting().Empty() && r.Lost == 0 && r.Crashed.Empty()
}

func syncDelays(r *Run) []any {
	delays := []any{}
	asked := make([]int, len(r.Records))
	var exit *spec.Moment
	for i := range r.Moments {
		switch m := &r.Moments[i]; {
		case m.Takes(Request):
			asked[m.Process] = m.Step
		case m.Takes(Exit):
			exit = m
		case m.Output == Entry:
			if exit != nil && asked[m.Process] < exit.Step {
				delays = append(delays, m.Tick-exit.Tick)
			}
			exit = nil
		}
	}
	return delays
}

func throughput(r *Run) any {
	delays, served := syncDelays(r), visits(r)
	delay := process.Sum(Mapped(delays, func(d any) int { return d.(int) }))
	hold := process.Sum(Mapped(served, func(v visit) int { return v.entry.Hold }))
	if len(delays) == 0 || delay+hold == 0 {
		return nil
	}
	return 1 / (float64(delay)/float64(len(delays)) + float64(hold)/float64(len(served)))
}
