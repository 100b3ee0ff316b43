// Package check watches a timed run from outside, judges it by its problem's properties, and finds
// its facts by name.
package check

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// A Run watches a timed run, step by step, and then judges it.
type Run struct {
	spec.Run
	Scenario *scenario.Scenario

	safety   []*watched
	types    []string       // of messages
	ownTypes map[string]int // places in types, for a bare problem
	sent     []int          // by type
	received []int          // by Ref
	causes   *causes        // if a property needs happened-before
	verdicts []Verdict
}

// watched is a property that is judged as the run goes.
type watched struct {
	*spec.Property
	monitor spec.Monitor
	broken  *spec.Evidence
}

// Watch begins to watch the nodes of a run in which the faulty processes will crash.
func Watch(s *scenario.Scenario, nodes []*world.Node, faulty process.Set) *Run {
	a := s.Algorithm
	r := &Run{Scenario: s, types: slices.Clip(a.Messages), sent: make([]int, len(a.Messages)), received: make([]int, len(nodes))}
	r.View = spec.View{Config: s.Config, Traitors: s.Traitors, Faulty: faulty, CalledIn: make([]int, len(nodes))}
	r.Algorithm, r.Nodes, r.FIFO, r.Uniform = a, nodes, s.Network.FIFO, uniform(s)
	r.Records = process.Mapped(nodes, func(n *world.Node) *process.Record { return &n.Record })
	for _, p := range a.Properties {
		if !p.Safety() || p.Audit != nil {
			continue
		}
		w := &watched{Property: p}
		if r.safety = append(r.safety, w); p.Monitor != nil {
			w.monitor = p.Monitor(s.Config)
		}
		if p.Causal {
			r.causes, r.Before = &causes{}, r.before
		}
	}
	if a.Problem.Watch != nil {
		r.Watcher = a.Problem.Watch(&r.Run)
	}
	return r
}

func uniform(s *scenario.Scenario) bool {
	return s.Network.Delay.Min == s.Network.Delay.Max && len(s.Schedule)+len(s.Repeat) == 0 &&
		!slices.ContainsFunc(s.Network.Links, func(l scenario.Link) bool { return l.Delay != nil })
}

// Observe takes in one step.
func (r *Run) Observe(t *world.Taken) {
	r.Steps, r.Time = t.Number, t.Tick
	if r.causes != nil {
		r.causes.add(t)
	}
	switch {
	case t.Kind == process.Lose:
		r.Lost++
	case t.Kind == process.Duplicate:
		r.Duplicated++
	case t.Ignored:
	default:
		if t.Kind == process.Deliver && t.Cause > 0 {
			r.received[t.Process]++
		}
		if len(t.Sends) > 0 {
			r.count(t)
		}
		if t.Recorded {
			r.noteMoments(t)
		}
		if r.Watcher != nil {
			r.Watcher.Observe(t)
		}
	}
	for _, w := range r.safety {
		if (t.Recorded || w.InFlight) && w.broken == nil {
			if w.broken = w.Judge(&r.View, w.monitor, t.Process, &t.Event, t.Actions); w.broken != nil {
				w.broken.Step = t.Number
			}
		}
	}
}

func (r *Run) noteMoments(t *world.Taken) {
	p := t.Process
	now := spec.Moment{Step: t.Number, Tick: t.Tick, Process: p, Kind: t.Kind}
	switch t.Kind {
	case process.Invoke:
		m := now
		m.Input, m.Args, m.Queued, m.Again = t.Input, t.Args, t.Queued, t.Again
		if r.Moments = append(r.Moments, m); t.Input.Operation && !t.Queued {
			r.CalledIn[p] = t.Number
		}
	case process.Crash:
		if r.Crashed.Add(p); r.DownAtOnce.Len() == t.Number-1 {
			r.DownAtOnce.Add(p)
		}
		r.Moments = append(r.Moments, now)
	case process.Recover:
		r.Recovered.Add(p)
		r.Moments = append(r.Moments, now)
	}
	for _, a := range t.Actions {
		if a.Verb == process.DoOutput {
			now.Output, now.Args, now.Hold = a.Output, a.Args, t.Hold
			r.Moments = append(r.Moments, now)
		}
	}
}

// ownKind finds a type of message in types. A program's own algorithm has whichever it sends.
func (r *Run) ownKind(name string) int {
	if r.ownTypes == nil {
		r.ownTypes = map[string]int{}
	}
	if _, met := r.ownTypes[name]; !met {
		r.ownTypes[name], r.types, r.sent = len(r.types), append(r.types, name), append(r.sent, 0)
	}
	return r.ownTypes[name]
}

func (r *Run) count(t *world.Taken) {
	uncounted := r.Algorithm.Uncounted
	for i := range t.Sends {
		send := &t.Sends[i]
		switch {
		case send.Fate == world.Silenced:
			r.Silences++
		case send.Fate == world.Lost || send.Fate == world.Partitioned:
			r.Lost++
		case send.Twice:
			r.Duplicated++
		}
		if !send.Fate.Left() {
			continue
		}
		name := send.Message.Type()
		kind := slices.Index(r.Algorithm.Messages, name)
		if kind < 0 && r.Algorithm.Bare() && !r.Algorithm.OfApplication(name) {
			kind = r.ownKind(name)
		}
		if kind >= 0 && (uncounted == nil || !uncounted(r.Config, t.Process, send.To)) {
			r.sent[kind]++
		}
	}
}
