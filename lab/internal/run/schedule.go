package run

import (
	"maps"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
)

// forcing is the state of a run while its schedule, not the calendar, picks the steps.
type forcing struct {
	held    []heldMessage // in the order in which they were sent
	clock   int           // the time that would have passed, had timers waited for their deadlines
	looping bool
}

type heldMessage struct {
	delivery
	on    *link
	delay int
}

// force takes the schedule's steps at tick 0, and hands what is left to the calendar.
func (d *driver) force() {
	d.forcing = &forcing{}
	d.plantToken()
	d.beginUnlisted()
	for i := range d.s.Schedule {
		d.forceStep(&d.s.Schedule[i])
	}
	if len(d.s.Schedule)+len(d.s.Repeat) == 0 && !d.OnlySchedule {
		d.followPlan()
	}
	if len(d.s.Repeat) > 0 && d.running() {
		d.forceLoop()
	}
	d.noteSkew()
	held := d.forcing.held
	d.forcing = nil
	for _, m := range held {
		d.book(m.delivery, m.on, m.delay)
	}
}

// followPlan stops at a step that a program's own messages have upset. The calendar then takes the rest.
func (d *driver) followPlan() {
	for i := 0; i < len(d.s.Plan) && d.obstacle(&d.s.Plan[i]) == ""; i++ {
		d.forceStep(&d.s.Plan[i])
	}
}

// beginUnlisted takes the crashes at tick 0 and the starts that the schedule does not place itself.
func (d *driver) beginUnlisted() {
	var starts, placesCrash, seen process.Set
	for _, step := range d.s.Schedule {
		if step.Kind == process.Start {
			starts.Add(step.Process)
		}
		crashes := step.Kind == process.Crash || step.Reaches != nil
		if crashes && step.Kind != process.Recover && !seen.Has(step.Process) {
			placesCrash.Add(step.Process)
		}
		if crashes || step.Kind == process.Recover {
			seen.Add(step.Process)
		}
	}
	for _, e := range d.faults {
		switch {
		case e.At > 0 || placesCrash.Has(e.Process) || starts.Has(e.Process):
		case e.Reaches == nil:
			d.takeEntry(e)
		default:
			d.fading[e.Process] = e
		}
	}
	for _, e := range d.starts {
		if !starts.Has(e.Process) {
			d.takeEntry(e)
		}
	}
}

func (d *driver) forceStep(step *scenario.Step) {
	if !d.running() {
		return
	}
	if why := d.obstacle(step); why != "" {
		d.err = d.impossible(step, why)
		return
	}
	c := world.Choice{Event: step.Event(), Reaches: step.Reaches, Says: step.Says}
	switch p := step.Process; {
	case step.Kind.OnLink():
		i := d.findHeld(step)
		m := d.forcing.held[i]
		if step.Kind == process.Duplicate { // the copy travels just behind the original
			d.forcing.held = slices.Insert(d.forcing.held, i, m)
			d.network.inFlight += 2
		} else {
			d.forcing.held = slices.Delete(d.forcing.held, i, i+1)
		}
		d.taken.Choice = c
		d.deliver(&m.delivery)
	case step.Kind == process.Timeout:
		timer := d.findTimer(step)
		d.waitFor(timer)
		c.Event = timer.Event
		d.ring(timer, c)
	case step.Kind == process.Coin:
		d.ring(d.coins[p][len(d.coins[p])-len(d.Records[p].Tosses)], c)
	case d.isRelease(step):
		d.ring(d.releases[p], c)
	case step.Kind == process.Start:
		d.starts[p].done = true
		d.takeStep(step, c)
	default:
		d.takeStep(d.useUp(step), c)
	}
	if step.Reaches != nil && d.Records[step.Process].Live() {
		crash := &scenario.Step{Kind: process.Crash, Process: step.Process, Source: step.Source}
		d.takeStep(d.useUp(crash), world.Choice{Reaches: step.Reaches})
	}
}

// useUp marks the script or crash entry that a step stands for, and returns the step to take.
func (d *driver) useUp(step *scenario.Step) *scenario.Step {
	e := d.findEntry(step)
	if e == nil {
		d.Unlisted = append(d.Unlisted, *step)
		return step
	}
	e.done = true
	return &e.Step
}

func (d *driver) findEntry(step *scenario.Step) *entry {
	if step.Kind == process.Crash || step.Kind == process.Recover {
		return d.pendingFault(step.Kind, step.Process)
	}
	var vague *entry
	for _, e := range d.script {
		if e.done {
			continue
		}
		if can, exactly := d.s.Matches(step, &e.Step); exactly {
			return e
		} else if can && vague == nil {
			vague = e
		}
	}
	return vague
}

// findHeld returns the place of the message that a step names, or -1.
func (d *driver) findHeld(step *scenario.Step) int {
	seen := 0
	for i, m := range d.forcing.held {
		if process.Ref(m.from) == step.Peer && process.Ref(m.to) == step.Process {
			if seen++; seen >= step.Nth {
				return i
			}
		}
	}
	return -1
}

// findTimer returns the timer that a step names, or the process's only one.
func (d *driver) findTimer(step *scenario.Step) *alarm {
	timers := d.timers[step.Process]
	if step.Timer == "" && len(timers) == 1 {
		return slices.Collect(maps.Values(timers))[0]
	}
	return timers[step.Timer]
}

// waitFor moves the schedule's clock to a timer's deadline. That breaks the assumption of long
// enough timeouts if a message is still on its way, or if another timer is due first.
func (d *driver) waitFor(timer *alarm) {
	if timer.due <= d.forcing.clock {
		return
	}
	d.forcing.clock = timer.due
	d.Hurried = d.Hurried || len(d.forcing.held) > 0 ||
		slices.ContainsFunc(d.pendingTimers(), func(other *alarm) bool { return other.due < timer.due })
}

// noteSkew marks a run in which timers that were set at different times all restart from tick 0.
func (d *driver) noteSkew() {
	timers := d.pendingTimers()
	for _, timer := range timers {
		if !d.OnlySchedule && d.running() && timer.due-timer.after != timers[0].due-timers[0].after {
			d.Hurried = true
		}
	}
}

// pendingTimers lists the timers that are set, by process and name.
func (d *driver) pendingTimers() []*alarm {
	var all []*alarm
	for _, timers := range d.timers {
		for _, name := range slices.Sorted(maps.Keys(timers)) {
			all = append(all, timers[name])
		}
	}
	return all
}

// otherAlarms lists the releases and coins, of which some may be nil or done.
func (d *driver) otherAlarms() []*alarm { return slices.Concat(d.releases, slices.Concat(d.coins...)) }
