package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
)

// An Ending says why a run stopped.
type Ending string

const (
	Rested  Ending = "rest"    // nothing was left to happen
	Served  Ending = "served"  // only an idle token was left
	Looped  Ending = "loop"    // the schedule's loop repeats for ever
	Until   Ending = "until"   // the last tick that runs
	Paused  Ending = "paused"  // the end of the schedule, where the caller asked to stop
	Limited Ending = "limit"   // the step limit
	Failed  Ending = "failure" // a student's program broke the rules
)

// A Run watches a timed run, step by step, and then judges it.
type Run struct {
	View
	Scenario *scenario.Scenario
	Nodes    []*world.Node
	Steps    int
	Time     int

	// The driver sets these.
	Ending   Ending
	Hurried  bool // see process.Conditions
	LastTick int  // if the ending is Until
	ToCome   bool // part of the script has not happened yet

	problem    *Problem
	broken     map[*Property]*Evidence
	types      []string // of messages
	sent       []int    // by type
	lost       int
	silences   int
	announced  process.Set
	received   []int // by Ref
	requests   []int // by Ref
	timestamps map[process.Ref]int
	elections  []process.Starter
	heard      [][]process.Say // by Ref
	moments    []moment
	steps      causes
	verdicts   []Verdict
	visitList  []visit
}

// A moment is a step or action that facts are measured from.
type moment struct {
	step, tick int
	process    process.Ref
	kind       process.Kind    // a request, exit, crash, recovery or multicast, if action is nil
	action     *process.Action // otherwise
	hold       int             // of an entry
	mistaken   bool            // a suspicion of a process that is up
}

func (m *moment) is(kind process.Kind) bool   { return m.action == nil && m.kind == kind }
func (m *moment) does(verb process.Verb) bool { return m.action != nil && m.action.Verb == verb }

// Watch begins to watch the nodes of a run in which the faulty processes will crash.
func Watch(s *scenario.Scenario, nodes []*world.Node, faulty process.Set) *Run {
	r := &Run{
		View:     View{Config: s.Config, Traitors: s.Traitors, Faulty: faulty},
		Scenario: s, Nodes: nodes, problem: For(s.Algorithm),
		broken: map[*Property]*Evidence{}, timestamps: map[process.Ref]int{},
		types: s.Algorithm.Messages, sent: make([]int, len(s.Algorithm.Messages)),
		received: make([]int, len(nodes)), requests: make([]int, len(nodes)),
		heard: make([][]process.Say, len(nodes)),
	}
	for _, n := range nodes {
		r.Records = append(r.Records, &n.Record)
	}
	return r
}

// Observe takes in one step. again marks a request that was counted when it was queued.
func (r *Run) Observe(t *world.Taken, again bool) {
	r.Steps, r.Time = t.Number, t.Tick
	if r.problem == &mutex {
		r.steps.add(t, r.Scenario.Algorithm.Permission)
	}
	if t.Kind == process.Lose {
		r.lost++
	}
	if t.Ignored {
		return
	}
	r.observeEvent(t, again)
	r.count(t)
	for _, a := range t.Actions {
		if a.Verb != process.DoSetTimer && a.Verb != process.DoCancelTimer {
			r.observeAction(t, a)
		}
	}
}

func (r *Run) observeEvent(t *world.Taken, again bool) {
	p := t.Process
	switch t.Kind {
	case process.Deliver:
		if t.Cause > 0 {
			r.received[p]++
		}
		if r.problem == &mutex || r.problem == &consensus {
			return
		}
		if claim, ok := t.Message.(process.Claim); ok {
			path, value := claim.Claim(t.Peer)
			r.heard[p] = append(r.heard[p], process.Say{Path: path, Value: value})
		}
		return
	case process.Elect:
		r.elections = append(r.elections, process.Starter{Process: p, At: t.Tick,
			Suspects: t.Suspects, Mistaken: t.Suspects.Intersect(r.Live())})
		return
	case process.Request:
		if !again {
			r.requests[p]++
		}
		if t.Queued {
			return
		}
		if stamper, ok := t.Node.Process.(process.Stamper); ok {
			r.timestamps[p] = stamper.Timestamp()
		}
	case process.Start, process.Timeout, process.Send:
		return
	}
	r.moments = append(r.moments, moment{step: t.Number, tick: t.Tick, process: p, kind: t.Kind})
}

func (r *Run) count(t *world.Taken) {
	uncounted := r.Scenario.Algorithm.Uncounted
	for i := range t.Sends {
		send := &t.Sends[i]
		if send.Fate == world.Silenced {
			r.silences++
		}
		if !send.Fate.Left() {
			continue
		}
		if send.Fate != world.Sent {
			r.lost++
		}
		kind := slices.Index(r.types, send.Message.Type())
		if kind >= 0 && (uncounted == nil || !uncounted(r.Config, t.Process, send.To)) {
			r.sent[kind]++
		}
	}
}

func (r *Run) observeAction(t *world.Taken, a process.Action) {
	if a.Verb == process.DoElected && a.Process == t.Process && t.Kind != process.Start {
		r.announced.Add(t.Process)
	}
	r.moments = append(r.moments, moment{step: t.Number, tick: t.Tick, process: t.Process, action: &a,
		hold: t.Hold, mistaken: a.Verb == process.DoSuspect && r.Records[a.Process].Live()})
	for _, property := range r.problem.Properties {
		if property.Breaks == nil || property.audit != nil || r.broken[property] != nil {
			continue
		}
		if evidence := property.Breaks(&r.View, t.Process, a); evidence != nil {
			evidence.Step = t.Number
			r.broken[property] = evidence
		}
	}
}

// Finished says whether the run came to its natural end, so that liveness can be judged.
func (r *Run) Finished() bool {
	return r.Ending == Rested || r.Ending == Served || r.Ending == Looped ||
		r.Ending == Until && r.Scenario.Algorithm.Endless
}

// A Verdict is what a run showed about one property.
type Verdict struct {
	*Property
	Result   string // fact.Holds, Violated or Unknown
	Evidence *Evidence
}

// Verdicts judges each property of the problem, once the run has ended.
func (r *Run) Verdicts() []Verdict {
	if r.verdicts == nil {
		for _, property := range r.problem.Properties {
			r.verdicts = append(r.verdicts, r.judge(property))
		}
	}
	return r.verdicts
}

func (r *Run) judge(p *Property) Verdict {
	evidence := r.broken[p]
	if evidence == nil && p.audit != nil {
		evidence = p.audit(r)
	}
	if evidence != nil {
		return Verdict{p, fact.Violated, evidence}
	}
	if !r.Finished() && (r.Ending == Failed || p.settled == nil || !p.settled(r)) {
		return Verdict{p, fact.Unknown, nil}
	}
	if p.Unmet != nil {
		evidence = p.Unmet(&r.View)
	}
	switch {
	case evidence == nil:
		return Verdict{p, fact.Holds, nil}
	case r.Ending == Until && p.tooSoon != nil && p.tooSoon(r):
		return Verdict{p, fact.Unknown, nil}
	case p.explain != nil:
		evidence.Text += p.explain(r)
	}
	return Verdict{p, fact.Violated, evidence}
}
