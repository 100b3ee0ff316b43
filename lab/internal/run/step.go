package run

import (
	"context"
	"errors"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// takeEntry takes a listed step, unless an earlier crash or recovery has made it pointless.
func (d *driver) takeEntry(e *entry) {
	e.done = true
	status := d.Records[e.Process].Status
	if e.Kind == process.Start && status != process.Unstarted || e.Kind == process.Crash && status == process.Down ||
		e.Kind == process.Recover && status != process.Down {
		return
	}
	d.takeStep(&e.Step, world.Choice{})
}

// takeStep takes a step that needs no message or alarm. c brings a schedule's cut and lies.
func (d *driver) takeStep(step *scenario.Step, c world.Choice) {
	c.Process, c.Event = step.Process, step.Event()
	if step.Kind == process.Invoke && step.Input.Release != nil && d.Records[c.Process].Live() {
		d.holds[c.Process] = append(d.holds[c.Process], step.Hold)
	}
	d.choose(c)
}

// deliver delivers, loses or copies a message, as the choice in d.taken says. Nearly every step is one of
// these, so it fills in the choice where it lies.
func (d *driver) deliver(m *delivery) {
	d.network.inFlight--
	t := &d.taken
	t.Process, t.Peer, t.Message = process.Ref(m.to), process.Ref(m.from), m.message
	t.Cause, t.Slot, t.Again = int(m.cause), int(m.slot), false
	d.take()
}

func (d *driver) ring(a *alarm, c world.Choice) {
	a.done = true
	if a.Kind == process.Timeout {
		delete(d.timers[a.process], a.Timer)
	}
	c.Process = a.process
	d.choose(c)
}

func (d *driver) choose(c world.Choice) {
	d.taken = world.Taken{Choice: c}
	d.take()
}

// take moves the world by the choice in d.taken, and files what follows from it.
func (d *driver) take() {
	if !d.mayStep() {
		return
	}
	t := &d.taken
	p, crashing := t.Process, t.Reaches != nil
	if fade := d.fading[p]; fade != nil && !crashing {
		t.Reaches = fade.Reaches
	}
	out, err := d.world.Step(d.Nodes[p], &t.Choice)
	if err != nil && d.ctx.Err() != nil && errors.Is(err, context.Canceled) {
		d.err = err // an interrupted run has no result
		return
	} else if err != nil {
		d.Ending, d.Failure = spec.Failed, &Failure{t.Choice, d.now, err}
		return
	}
	t.Number, t.Tick, t.Outcome, t.Node, t.Hold = d.Steps+1, d.now, out, d.Nodes[p], 0
	t.Scheduled, t.Looping = d.forcing != nil, d.forcing != nil && d.forcing.looping || d.Loop != nil && t.Number >= d.Loop.First
	if t.Kind == process.Crash {
		d.forget(p)
	}
	for i := range out.Sends {
		d.post(t, i)
	}
	for i := range out.Actions {
		d.arm(t, &out.Actions[i])
	}
	d.Run.Observe(t)
	if d.AfterStep != nil {
		d.AfterStep(t, d.Run)
	}
	if d.Options.Observe != nil {
		d.err = d.Options.Observe(t)
	}
	if out.Next != nil && !crashing {
		d.taken = world.Taken{Choice: world.Choice{Process: p, Event: *out.Next}, Again: true}
		d.take()
	}
}

func (d *driver) mayStep() bool {
	if d.Steps&0xfff == 0 && d.err == nil {
		d.err = d.ctx.Err()
	}
	if d.Ending == "" && d.Loop != nil && d.Steps == d.Loop.Last {
		d.Ending = spec.Looped
	}
	if d.Ending == "" && (d.Steps >= d.MaxSteps || d.network.inFlight > d.maxInFlight) {
		d.Ending = spec.Limited
	}
	return d.running()
}

// forget drops what a crash loses.
func (d *driver) forget(p process.Ref) {
	for _, timer := range d.timers[p] {
		timer.done = true
	}
	for _, a := range append(slices.Clip(d.coins[p]), d.releases[p]) {
		if a != nil {
			a.done = true
		}
	}
	d.timers[p], d.holds[p], d.fading[p] = nil, nil, nil
}

// arm sets and cancels the alarms that an action calls for.
func (d *driver) arm(t *world.Taken, a *process.Action) {
	p := t.Process
	switch a.Verb {
	case process.DoOutput:
		if release := t.Node.Record.Release(); a.Output.Answers && release != nil {
			t.Hold, d.holds[p] = d.holds[p][0], d.holds[p][1:]
			d.releases[p] = d.setAlarm(p, process.Event{Kind: process.Invoke, Input: release}, t.Hold)
		}
	case process.DoToss:
		side := world.Draw(a.Sides, d.s.Seed, world.ForCoin, int(p), len(d.coins[p]))
		d.coins[p] = append(d.coins[p], d.setAlarm(p, process.Event{Kind: process.Coin, Side: side}, 0))
	case process.DoSetTimer, process.DoCancelTimer:
		if old := d.timers[p][a.Timer]; old != nil {
			old.done = true
			delete(d.timers[p], a.Timer)
		}
		if a.Verb == process.DoCancelTimer {
			return
		}
		if d.timers[p] == nil {
			d.timers[p] = map[string]*alarm{}
		}
		d.timers[p][a.Timer] = d.setAlarm(p, process.Event{Kind: process.Timeout, Timer: a.Timer}, a.After)
	}
}

func (d *driver) setAlarm(p process.Ref, e process.Event, after int) *alarm {
	a := &alarm{process: p, Event: e, after: after}
	if d.forcing != nil {
		a.due = d.forcing.clock + a.after
	}
	day := d.calendar.on(d.now + a.after)
	day.alarms = append(day.alarms, a)
	return a
}
