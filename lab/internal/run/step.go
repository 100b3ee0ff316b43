package run

import (
	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
)

// takeEntry takes a listed step, unless an earlier crash or recovery has made it pointless.
func (d *driver) takeEntry(e *entry) {
	e.done = true
	status := d.Records[e.Process].Status
	if e.Kind == process.Start && status != world.Unstarted || e.Kind == process.Crash && status == world.Down ||
		e.Kind == process.Recover && status != world.Down {
		return
	}
	d.takeStep(&e.Step, world.Choice{})
}

// takeStep takes a step that needs no message or alarm. c brings a schedule's cut and lies.
func (d *driver) takeStep(step *scenario.Step, c world.Choice) {
	c.Process = step.Process
	c.Event = process.Event{Kind: step.Kind, Peer: step.Peer, Suspects: step.Suspects, Label: step.Label}
	if step.Kind == process.Request && d.Records[c.Process].Live() {
		d.holds[c.Process] = append(d.holds[c.Process], step.Hold)
	}
	d.choose(c)
}

// deliver delivers or loses a message, as the choice in d.taken says. Nearly every step is one of
// these, so it fills in the choice where it lies.
func (d *driver) deliver(m *delivery) {
	d.network.inFlight--
	t := &d.taken
	t.Process, t.Peer, t.Message = process.Ref(m.to), process.Ref(m.from), m.message
	t.Cause, t.Slot = int(m.cause), int(m.slot)
	d.take(false)
}

func (d *driver) ring(a *alarm, c world.Choice) {
	a.done = true
	if a.kind == process.Timeout {
		delete(d.timers[a.process], a.name)
	}
	c.Process, c.Kind, c.Timer = a.process, a.kind, a.name
	d.choose(c)
}

func (d *driver) choose(c world.Choice) {
	d.taken = world.Taken{Choice: c}
	d.take(false)
}

// take moves the world by the choice in d.taken, and files what follows from it. again marks a
// queued request.
func (d *driver) take(again bool) {
	if !d.mayStep() {
		return
	}
	t := &d.taken
	p, crashing := t.Process, t.Reaches != nil
	if fade := d.fading[p]; fade != nil && !crashing {
		t.Reaches = fade.Reaches
	}
	out, err := d.world.Step(d.Nodes[p], &t.Choice)
	if err != nil {
		d.Ending, d.Failure = check.Failed, &Failure{t.Choice, d.now, err}
		return
	}
	t.Number, t.Tick, t.Outcome, t.Node, t.Hold = d.Steps+1, d.now, out, d.Nodes[p], 0
	t.Scheduled, t.Looping = d.forcing != nil, d.forcing != nil && d.forcing.looping
	if t.Kind == process.Crash {
		d.forget(p)
	}
	for i := range out.Sends {
		d.post(t, i)
	}
	for i := range out.Actions {
		d.arm(t, &out.Actions[i])
	}
	d.Run.Observe(t, again)
	if d.Options.Observe != nil {
		d.err = d.Options.Observe(t)
	}
	if out.Again && !crashing {
		d.taken = world.Taken{Choice: world.Choice{Process: p, Event: process.Event{Kind: process.Request}}}
		d.take(true)
	}
}

func (d *driver) mayStep() bool {
	if d.Steps&0xfff == 0 && d.err == nil {
		d.err = d.ctx.Err()
	}
	if d.Ending == "" && (d.Steps >= d.MaxSteps || d.network.inFlight > d.maxInFlight) {
		d.Ending = check.Limited
	}
	return d.running()
}

// forget drops what a crash loses.
func (d *driver) forget(p process.Ref) {
	for _, timer := range d.timers[p] {
		timer.done = true
	}
	if exit := d.exits[p]; exit != nil {
		exit.done = true
	}
	d.timers[p], d.holds[p], d.fading[p] = nil, nil, nil
}

// arm sets and cancels the alarms that an action calls for.
func (d *driver) arm(t *world.Taken, a *process.Action) {
	p := t.Process
	switch a.Verb {
	case process.DoEnter:
		t.Hold, d.holds[p] = d.holds[p][0], d.holds[p][1:]
		d.exits[p] = d.setAlarm(&alarm{process: p, kind: process.Exit, after: t.Hold})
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
		d.timers[p][a.Timer] = d.setAlarm(&alarm{process: p, kind: process.Timeout, name: a.Timer, after: a.After})
	}
}

func (d *driver) setAlarm(a *alarm) *alarm {
	if d.forcing != nil {
		a.due = d.forcing.clock + a.after
	}
	day := d.calendar.on(d.now + a.after)
	day.alarms = append(day.alarms, a)
	return a
}
