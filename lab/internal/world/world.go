// Package world holds the one transition function, which serves timed runs, the explorer and
// replay. It moves one node by one explicit choice. Time and queues belong to whoever drives it.
package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// A Maker makes a process in its first state: a built-in one, or one backed by a student's program.
type Maker func(c *process.Config, self process.Ref) process.Process

// A Recorder says what a problem records of each process, beyond what its inputs and outputs Note.
type Recorder struct {
	// NewRecord makes Record.Own, if the problem has one.
	NewRecord func() any
	// Begin, if set, puts in a first record what the scenario gives that process to start with.
	Begin func(r *process.Record, c *process.Config, p process.Ref)
	// NoteMessages, if set, is shown each step that a process takes, with the messages that it
	// meant to send, before its outputs are noted. It says whether it changed the record.
	NoteMessages func(r *process.Record, e *process.Event, sends []process.Outgoing) bool
	// Application, if set, takes each step before the algorithm does.
	Application *process.Application
}

// A World takes steps for one scenario, one at a time.
type World struct {
	Config *process.Config
	Maker  Maker
	Recorder
	Treason
	Explain bool // collect the reasons

	env     process.Env
	outcome Outcome
}

// NewNode returns a process that has not yet started.
func (w *World) NewNode(p process.Ref) *Node {
	n := &Node{Process: w.Maker(w.Config, p), Record: process.Record{Own: w.newRecord()}}
	if w.Begin != nil {
		w.Begin(&n.Record, w.Config, p)
	}
	return n
}

func (w *World) newRecord() any {
	if w.NewRecord == nil {
		return nil
	}
	return w.NewRecord()
}

// A Choice fixes everything about a step that the process itself does not.
type Choice struct {
	Process process.Ref
	process.Event
	Reaches *process.Set // if set, only messages to these are sent; the driver then crashes it
	Says    *Lies        // a traitor's lies in this step, which come before its entry
}

// An Outcome is what a step did.
type Outcome struct {
	Sends   []Send // in the order in which they leave
	Actions []process.Action
	Reasons []process.Reason

	Ignored  bool // the process is down, or only the network acted
	Queued   bool // an operation has to wait for the process's present one to end
	Recorded bool // the record may have changed
	// Next is a queued operation whose turn has come. The driver must make it the next step.
	Next *process.Event
}

// Step applies a choice to a node, in place. The outcome is good until the next step. An error
// means that the process broke the lab's rules, as only a student's program should.
func (w *World) Step(n *Node, c *Choice) (*Outcome, error) {
	out, r := &w.outcome, &n.Record
	out.Sends, out.Actions, out.Reasons, out.Next = out.Sends[:0], out.Actions[:0], nil, nil
	out.Ignored, out.Queued, out.Recorded = false, false, c.Kind != process.Deliver && c.Kind != process.Timeout
	switch {
	case c.Kind == process.Recover:
		if n.Process, n.Disk = n.Disk, nil; n.Process == nil {
			n.Process = w.Maker(w.Config, c.Process)
		}
	case c.Kind == process.Lose || c.Kind == process.Duplicate || r.Status == process.Down:
		out.Ignored, out.Recorded = true, false
		return out, nil
	case c.Kind == process.Crash:
		w.crash(n, c.Process)
		return out, nil
	case c.Kind == process.Invoke && c.Input.Operation:
		r.Operations = append(r.Operations, process.Operation{Input: c.Input, Args: c.Args})
		if out.Queued = r.Phase != process.Idle; out.Queued {
			return out, nil
		}
		if last := len(r.Operations) - 1; last > 0 { // its turn has come, and it was at the front
			r.Operations = r.Operations[:last]
		}
	}

	effects := w.handle(n, c)
	if effects.Err != nil {
		return nil, effects.Err
	}
	if w.NoteMessages != nil && w.NoteMessages(r, &c.Event, effects.Sends) || w.Application != nil {
		out.Recorded = true
	}
	for i := range effects.Actions {
		if err := note(r, &effects.Actions[i], out); err != nil {
			return nil, err
		}
	}
	if r.Phase == process.Idle && len(r.Operations) > 0 {
		out.Next = &process.Event{Kind: process.Invoke, Input: r.Operations[0].Input, Args: r.Operations[0].Args}
	}
	out.Reasons = effects.Reasons
	if len(effects.Sends) > 0 {
		w.send(c, effects.Sends)
	}
	return out, nil
}

// crash keeps only the process's stable fields, and the record of a problem that wants it kept.
func (w *World) crash(n *Node, p process.Ref) {
	own := n.Record.Own
	if survivor, ok := own.(process.Survivor); ok {
		survivor.Crash()
	} else {
		own = w.newRecord()
	}
	disk := w.Maker(w.Config, p)
	if !inspect.CopyStable(disk, n.Process) {
		disk = nil
	}
	*n = Node{Disk: disk, Record: process.Record{Status: process.Down, Crashed: true, Own: own}}
}

// handle notes the event in the record and gives it to the process.
func (w *World) handle(n *Node, c *Choice) *process.Effects {
	env, r := &w.env, &n.Record
	env.Config, env.Self, env.Explain = w.Config, c.Process, w.Explain
	e := &env.Effects // cleared in place: a copy of the whole would cost as much as most rules
	e.Sends, e.Actions, e.Reasons, e.Attached, e.Err = e.Sends[:0], e.Actions[:0], e.Reasons[:0], nil, nil
	switch c.Kind {
	case process.Start, process.Recover:
		r.Status = process.Up
	case process.Coin:
		r.Tosses = r.Tosses[1:]
	case process.Invoke:
		if c.Input.Operation {
			r.Phase = process.Waiting
		} else if c.Input == r.Release() {
			end(r)
		}
		if c.Input.Note != nil {
			c.Input.Note(r, c.Args)
		}
	}
	if w.Application != nil {
		w.Application.Step(r, n.Process, &c.Event, env)
	} else {
		c.Handle(n.Process, env)
	}
	if w.Config.Topology.Links != nil && e.Err == nil {
		e.Err = offTopology(env)
	}
	if c.Kind == process.Invoke && c.Input.Application && w.Application == nil {
		env.Send(c.Args.Process(0), process.App{Attached: e.Attached})
	}
	return e
}

// offTopology refuses a message that no link can carry. The application's own go anywhere.
func offTopology(env *process.Env) error {
	for _, m := range env.Effects.Sends {
		if !env.Linked(env.Self, m.To) && m.Message.Type() != process.AppType {
			return errors.New(env.Format("it sent %v to %v, but the topology has no such link\n%v may send only to its neighbours: %v",
				m.Message.Type(), m.To, env.Self, env.Join(env.Neighbours().Refs())))
		}
	}
	return nil
}

// note puts an action in the record and the outcome, unless it is no news.
func note(r *process.Record, a *process.Action, out *Outcome) error {
	switch a.Verb {
	case process.DoToss:
		r.Tosses, out.Recorded = append(r.Tosses, a.Sides), true
	case process.DoOutput:
		if news, err := a.Output.Note(r, a.Args); err != nil || !news {
			return err
		}
		out.Recorded = true
		switch {
		case !a.Output.Answers:
		case r.Phase != process.Waiting:
			return fmt.Errorf("it used %s when no operation was waiting for that: answer each one once", a.Output.Name)
		case r.Operations[0].Input.Release != nil:
			r.Phase = process.Holding
		default:
			end(r)
		}
	}
	out.Actions = append(out.Actions, *a)
	return nil
}

// end ends the open operation.
func end(r *process.Record) { r.Phase, r.Operations = process.Idle, r.Operations[1:] }

func (w *World) send(c *Choice, messages []process.Outgoing) {
	out := &w.outcome
	byReceiver := func(a, b process.Outgoing) int { return cmp.Compare(a.To, b.To) }
	if len(messages) > 1 && !slices.IsSortedFunc(messages, byReceiver) {
		slices.SortStableFunc(messages, byReceiver)
	}
	for _, m := range messages {
		out.Sends = append(out.Sends, Send{To: m.To, Message: m.Message})
	}
	if c.Reaches != nil || w.Traitors.Has(c.Process) {
		for i := range out.Sends {
			w.tamper(c, &out.Sends[i])
		}
	}
}
