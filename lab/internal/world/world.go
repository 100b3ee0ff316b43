// Package world holds the one transition function, which serves timed runs, the explorer and
// replay. It moves one node by one explicit choice. Time and queues belong to whoever drives it.
package world

import (
	"cmp"
	"errors"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

// A Maker makes a process in its first state: a built-in one, or one backed by a student's program.
type Maker func(c *process.Config, self process.Ref) process.Process

// A World takes steps for one scenario, one at a time.
type World struct {
	Scenario *scenario.Scenario
	Traitors process.Set // the scenario's, unless the explorer picks others
	Explain  bool        // collect the reasons

	maker   Maker
	env     process.Env
	outcome Outcome
}

// New returns a world for a scenario. A nil maker stands for the scenario's own algorithm.
func New(s *scenario.Scenario, maker Maker) *World {
	if maker == nil {
		maker = s.Algorithm.New
	}
	return &World{Scenario: s, Traitors: s.Traitors, maker: maker, env: process.Env{Config: s.Config}}
}

// NewNode returns a process that has not yet started.
func (w *World) NewNode(p process.Ref) *Node {
	return &Node{Process: w.maker(w.Scenario.Config, p), Record: Record{Elected: process.Nobody}}
}

// A Choice fixes everything about a step that the process itself does not.
type Choice struct {
	Process process.Ref
	process.Event
	Reaches *process.Set   // if set, only messages to these are sent; the driver then crashes it
	Says    *scenario.Lies // a traitor's lies in this step, which come before its entry
}

// An Outcome is what a step did.
type Outcome struct {
	Sends   []Send // in the order in which they leave
	Actions []process.Action
	Reasons []process.Reason

	Ignored bool // the process is down, or the message was lost
	Queued  bool // a request has to wait for the process's present one to end
	// Again follows an exit: a queued request is due, and the driver must make it the next step.
	Again bool
}

// Step applies a choice to a node, in place. The outcome is good until the next step. An error
// means that the process broke the lab's rules, as only a student's program should.
func (w *World) Step(n *Node, c *Choice) (*Outcome, error) {
	out := &w.outcome
	out.Sends, out.Actions, out.Reasons = out.Sends[:0], out.Actions[:0], nil
	out.Ignored, out.Queued, out.Again = false, false, false
	r := &n.Record
	switch {
	case c.Kind == process.Recover:
		n.Process = w.maker(w.Scenario.Config, c.Process)
	case c.Kind == process.Lose || r.Status == Down:
		out.Ignored = true
		return out, nil
	case c.Kind == process.Crash:
		*n = Node{Record: Record{Status: Down, Crashed: true, Elected: process.Nobody,
			Multicasts: r.Multicasts, Delivered: r.Delivered}}
		return out, nil
	case c.Kind == process.Request && r.Phase != Idle:
		r.Queued++
		out.Queued = true
		return out, nil
	}

	effects := w.handle(n, c)
	if effects.Err != nil {
		return nil, effects.Err
	}
	for _, action := range effects.Actions {
		if err := r.apply(action, out); err != nil {
			return nil, err
		}
	}
	if c.Kind == process.Exit && r.Queued > 0 {
		r.Queued--
		out.Again = true
	}
	out.Reasons = effects.Reasons
	byReceiver := func(a, b process.Outgoing) int { return cmp.Compare(a.To, b.To) }
	if len(effects.Sends) > 1 && !slices.IsSortedFunc(effects.Sends, byReceiver) {
		slices.SortStableFunc(effects.Sends, byReceiver)
	}
	for _, m := range effects.Sends {
		out.Sends = append(out.Sends, Send{To: m.To, Message: m.Message})
	}
	if c.Reaches != nil || w.Traitors.Has(c.Process) {
		for i := range out.Sends {
			w.tamper(c, &out.Sends[i])
		}
	}
	return out, nil
}

// handle notes the event in the record and gives it to the process.
func (w *World) handle(n *Node, c *Choice) *process.Effects {
	env, p, r := &w.env, n.Process, &n.Record
	env.Self, env.Explain = c.Process, w.Explain
	e := &env.Effects // cleared in place: a copy of the whole would cost as much as most rules
	e.Sends, e.Actions, e.Reasons, e.Attached, e.Err = e.Sends[:0], e.Actions[:0], e.Reasons[:0], nil, nil
	switch c.Kind {
	case process.Start, process.Recover:
		r.Status = Up
		p.OnStart(env, c.Kind == process.Recover)
	case process.Request:
		r.Phase = Waiting
		p.OnRequest(env)
	case process.Exit:
		r.Phase = Idle
		p.OnExit(env)
	case process.Elect:
		p.OnElect(env, c.Suspects.Clone())
	case process.Send:
		p.OnSend(env, c.Peer)
		env.Send(c.Peer, process.App{Attached: env.Effects.Attached})
	case process.Multicast:
		r.Multicasts = append(r.Multicasts, Multicast{c.Label, len(r.Delivered)})
		p.OnMulticast(env, c.Label)
	case process.Deliver:
		p.OnMessage(env, c.Peer, c.Message)
	case process.Timeout:
		p.OnTimer(env, c.Timer)
	}
	return &env.Effects
}

// apply notes an action in the record and the outcome, unless it changes nothing.
func (r *Record) apply(a process.Action, out *Outcome) error {
	switch a.Verb {
	case process.DoEnter:
		if r.Phase == Inside {
			return errors.New("it entered the critical section when it was already inside: enter once for each request")
		}
		if r.Phase == Idle {
			return errors.New("it entered the critical section without asking: enter only after a request")
		}
		r.Phase = Inside
	case process.DoElected:
		r.Elected = a.Process
	case process.DoDecide:
		if r.Decided != "" {
			return errors.New("it decided a second time: a process decides once")
		}
		r.Decided = a.Value
	case process.DoSuspect:
		if r.Suspects.Has(a.Process) {
			return nil
		}
		r.Suspects.Add(a.Process)
	case process.DoUnsuspect:
		if !r.Suspects.Has(a.Process) {
			return nil
		}
		r.Suspects.Remove(a.Process)
	case process.DoDeliver:
		r.Delivered = append(r.Delivered, a.Value)
	}
	out.Actions = append(out.Actions, a)
	return nil
}
