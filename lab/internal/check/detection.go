package check

import (
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

var detection = Problem{
	Properties: []*Property{&accuracy, &completeness},
	Liveness:   &completeness,
	facts: []measure{
		suspectsFact, falseSuspicionsFact,
		measured("detection_time", wholeNumber,
			"the longest from a crash to a lasting suspicion; null unless all that are down are suspected", detectionTime),
	},
}

var suspectsFact = measured("suspects", fact.Of(fact.ByProcess, fact.Set, fact.Process),
	"whom each live process suspects at the end", func(r *Run) any {
		return r.byProcess(r.Live(), func(p process.Ref) any { return fact.Names(r.Config, r.Records[p].Suspects.Refs()) })
	})

var falseSuspicionsFact = measured("false_suspicions", wholeNumber,
	"how many times a process that was up became suspected", func(r *Run) any {
		n := 0
		for _, m := range r.moments {
			if m.mistaken {
				n++
			}
		}
		return n
	})

var accuracy = Property{
	Name: "accuracy",
	Doc:  "no process becomes suspected while it is up",
	Breaks: func(v *View, p process.Ref, a process.Action) *Evidence {
		if a.Verb != process.DoSuspect || !v.Records[a.Process].Live() {
			return nil
		}
		return v.evidence([]process.Ref{p, a.Process}, "%v suspected %v, which was up", p, a.Process)
	},
	Ordered: func(kind process.Kind, actions []process.Action) bool {
		for _, a := range actions {
			if a.Verb == process.DoSuspect {
				return true
			}
		}
		return kind == process.Crash
	},
}

var completeness = Property{
	Name: "completeness",
	Doc:  "all live processes end up suspecting all that are down",
	Unmet: func(v *View) *Evidence {
		down := v.down()
		for p := range v.Live().All() {
			if missed := down.Minus(v.Records[p].Suspects); !missed.Empty() {
				q := missed.Refs()[0]
				return v.evidence([]process.Ref{p, q}, "%v is down, but %v does not suspect it", q, p)
			}
		}
		return nil
	},
	tooSoon: func(r *Run) bool {
		patience := r.Scenario.Algorithm.Patience
		if patience == nil {
			return true
		}
		changed, down := r.lastCrashOrRecovery(), r.down()
		for p := range r.Live().All() {
			for q := range down.Minus(r.Records[p].Suspects).All() {
				if r.LastTick >= max(changed[p], changed[q])+patience(r.Config) {
					return false
				}
			}
		}
		return true
	},
}

func (v *View) down() process.Set {
	return v.Where(func(_ process.Ref, r *world.Record) bool { return !r.Live() })
}

func (r *Run) lastCrashOrRecovery() []int {
	ticks := make([]int, len(r.Records))
	for _, m := range r.moments {
		if m.is(process.Crash) || m.is(process.Recover) {
			ticks[m.process] = m.tick
		}
	}
	return ticks
}

func detectionTime(r *Run) any {
	down, live := r.down(), r.Live()
	if down.Empty() || live.Empty() || completeness.Unmet(&r.View) != nil {
		return nil
	}
	// The last suspicion of each pair is the lasting one, and is also that pair's latest.
	crashed, longest := r.lastCrashOrRecovery(), 0
	for _, m := range r.moments {
		if m.does(process.DoSuspect) && live.Has(m.process) && down.Has(m.action.Process) {
			longest = max(longest, m.tick-crashed[m.action.Process])
		}
	}
	return longest
}
