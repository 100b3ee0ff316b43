// Package run drives a scenario through time.
package run

import (
	"context"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// Limits on a run. Within them it ends by itself; at one it stops and says so.
const (
	baseSteps = 100_000
	MaxSteps  = 50_000_000
	// As many messages as steps may be in flight, within these bounds.
	leastInFlight, mostInFlight = 1_000_000, 10_000_000
)

// StepLimit is generous for any run of the scenario that rests, and soon stops one that does not.
func StepLimit(s *scenario.Scenario) int {
	n := len(s.Config.Names)
	limit := baseSteps + 8*n*(n+len(s.Script))
	if s.Algorithm.Size != nil {
		limit += 2 * min(s.Algorithm.Size(s.Config), MaxSteps)
	}
	if s.Algorithm.EndlessIn(s.Config) {
		limit += 2 * n * n * min(s.Until, 1000)
	}
	return min(limit, MaxSteps)
}

// Options changes how a scenario is run.
type Options struct {
	Maker        world.Maker // nil for the built-in algorithm
	Until        *int        // stop sooner than the scenario does
	MaxSteps     int         // 0 for StepLimit
	OnlySchedule bool        // stop where the schedule ends
	// Loop, if set, has the numbers of steps that are known to repeat for ever. The run ends after them.
	Loop *scenario.Span

	// Ticks are in rising order. AtTick sees the run as it would be had it stopped after each of them,
	// unless it ends by itself before.
	Ticks  []int
	AtTick func(tick int, r *check.Run)

	// AfterStep sees each step, and the run so far.
	AfterStep func(t *world.Taken, r *check.Run)
	// Observe sees each step, with its reasons. Its error stops the run.
	Observe func(t *world.Taken) error
}

// A Result is a run that has ended.
type Result struct {
	*check.Run
	Failure *Failure // if the ending is spec.Failed
	// Unlisted has the schedule's steps that no script or crash entry asked for.
	Unlisted []scenario.Step
}

// A Failure is a step that a student's program could not take.
type Failure struct {
	Choice world.Choice
	Tick   int
	Err    error
}

// driver holds the time and the queues of one run.
type driver struct {
	Result
	Options
	ctx      context.Context
	s        *scenario.Scenario
	world    *world.World
	calendar calendar
	network  network
	now      int
	until    int
	err      error

	maxInFlight int

	faults, starts, script []*entry
	fading                 []*entry // by Ref: the crash that is cutting its steps short

	timers     []map[string]*alarm // by Ref
	releases   []*alarm            // by Ref
	holds      [][]int             // by Ref: one for each release whose operation has had no answer
	coins      [][]*alarm          // by Ref: every one that it has tossed
	chunk      []delivery          // the messages that are being delivered
	delivered  int                 // how many of those have been
	operations int                 // the script's entries from this one on include every operation that can still come

	forcing *forcing // while the schedule runs
	taken   world.Taken
}

// Run runs a scenario. An error is an impossible schedule step, or comes from ctx or Observe.
func Run(ctx context.Context, s *scenario.Scenario, options Options) (*Result, error) {
	if err := s.CheckMaker(options.Maker); err != nil {
		return nil, err
	}
	d := newDriver(ctx, s, options)
	if len(s.Schedule)+len(s.Repeat)+len(s.Plan) > 0 || d.OnlySchedule {
		d.force()
	} else {
		d.plantToken()
	}
	for d.running() {
		day := d.calendar.next()
		switch {
		case d.started() && d.onlyTokenLeft():
			d.Ending = spec.Served
		case day == nil:
			d.Ending = spec.Rested
		case d.OnlySchedule:
			d.Ending, d.LastTick = spec.Paused, d.until
		case d.until != scenario.Never && day.tick > d.until:
			d.checkpoint(d.until)
			d.Ending, d.LastTick = spec.Until, d.until
		default:
			d.checkpoint(day.tick)
			d.now = day.tick
			d.runDay(day)
		}
	}
	d.ToCome = d.toCome()
	d.InFlight = slices.Values(d.leftInFlight())
	result := d.Result // a copy lets go of the queues
	return &result, d.err
}

// checkpoint shows the run at each of the wanted ticks that come before this one.
func (d *driver) checkpoint(next int) {
	for ; len(d.Ticks) > 0 && d.Ticks[0] < next; d.Ticks = d.Ticks[1:] {
		d.Ending, d.LastTick, d.ToCome = spec.Until, d.Ticks[0], d.toCome()
		d.AtTick(d.Ticks[0], d.Run)
	}
	d.Ending = ""
}

func (d *driver) toCome() bool {
	for _, e := range slices.Backward(d.script) {
		if !e.done {
			return true
		}
	}
	return false
}

func newDriver(ctx context.Context, s *scenario.Scenario, options Options) *driver {
	n := len(s.Config.Names)
	d := &driver{Options: options, ctx: ctx, s: s, world: s.World(options.Maker), until: s.Until,
		calendar: calendar{days: map[int]*day{}}, network: network{dice: world.NewDice(s.Seed, world.ForDelay), links: make([][]link, n)},
		fading: make([]*entry, n), timers: make([]map[string]*alarm, n), releases: make([]*alarm, n),
		holds: make([][]int, n), coins: make([][]*alarm, n)}
	d.world.Explain = options.Observe != nil
	if d.MaxSteps <= 0 {
		d.MaxSteps = StepLimit(s)
	}
	d.MaxSteps = min(d.MaxSteps, MaxSteps)
	d.maxInFlight = min(max(d.MaxSteps, leastInFlight), mostInFlight)
	if d.Until != nil && (d.until == scenario.Never || *d.Until < d.until) {
		d.until = *d.Until
	}
	nodes := make([]*world.Node, n)
	for p := range nodes {
		nodes[p] = d.world.NewNode(process.Ref(p))
	}
	d.plan()
	d.Run = check.Watch(s, nodes, faulty(s))
	d.InFlight = d.inFlight
	return d
}

// plan puts the scenario's crashes, starts and script in the calendar.
func (d *driver) plan() {
	add := func(list *[]*entry, step scenario.Step) {
		e, day := &entry{Step: step}, d.calendar.on(step.At)
		*list = append(*list, e)
		if step.Reaches != nil {
			day.fades = append(day.fades, e)
		} else {
			day.entries = append(day.entries, e)
		}
	}
	for _, c := range d.s.Crashes {
		add(&d.faults, scenario.Step{Kind: process.Crash, Process: c.Process, At: c.At, Reaches: c.Reaches})
		if c.RecoverAt != scenario.Never {
			add(&d.faults, scenario.Step{Kind: process.Recover, Process: c.Process, At: c.RecoverAt})
		}
	}
	for p := range d.s.Config.Names {
		add(&d.starts, scenario.Step{Kind: process.Start, Process: process.Ref(p)})
	}
	for _, step := range d.s.Script {
		add(&d.script, step)
	}
	byTick := func(a, b *entry) int { return a.At - b.At }
	slices.SortStableFunc(d.faults, byTick)
	slices.SortStableFunc(d.script, byTick)
}

// faulty collects the processes that will crash, since checkers have to know who is correct.
func faulty(s *scenario.Scenario) process.Set {
	var all process.Set
	for _, c := range s.Crashes {
		if s.Until == scenario.Never || c.At <= s.Until {
			all.Add(c.Process)
		}
	}
	for _, step := range slices.Concat(s.Schedule, s.Repeat) {
		if step.Kind == process.Crash || step.Reaches != nil {
			all.Add(step.Process)
		}
	}
	return all
}

func (d *driver) running() bool { return d.Ending == "" && d.err == nil }

func (d *driver) started() bool { return d.starts[len(d.starts)-1].done }

// runDay takes the steps of one tick, always from the lowest class that has one.
func (d *driver) runDay(day *day) {
	for _, e := range day.fades {
		if !e.done {
			d.fading[e.Process] = e
		}
	}
	for d.running() && !day.idle() {
		switch {
		case len(day.entries) > 0:
			d.takeEntry(day.entries[0])
		case !day.deliveries.empty():
			d.deliverChunk(&day.deliveries)
			continue
		case len(day.alarms) > 0:
			d.ring(day.alarms[0], world.Choice{Event: day.alarms[0].Event})
		default:
			d.takeEntry(day.fades[0])
		}
		if d.started() && d.onlyTokenLeft() {
			return
		}
	}
}

// deliverChunk delivers the oldest messages of a queue. No delivery makes a step of a lower class.
func (d *driver) deliverChunk(q *queue) {
	chunk := q.pop()
	d.network.warm(chunk)
	d.chunk, d.delivered = chunk, 0
	for i := 0; i < len(chunk) && d.running(); i++ {
		if i == 0 || d.taken.Again { // the last delivery ended an operation, and a queued one took its turn
			d.taken.Choice = world.Choice{Event: process.Event{Kind: process.Deliver}}
		}
		d.taken.Reaches, d.delivered = nil, i+1
		d.deliver(&chunk[i])
	}
	if d.running() { // or some of them are still in flight
		d.calendar.recycle(chunk)
	}
}

// onlyTokenLeft says whether a token would now circle for ever with nobody to serve.
func (d *driver) onlyTokenLeft() bool {
	if d.s.Algorithm.Token == nil {
		return false
	}
	// One that cannot come now never can, so the search goes on from where it stopped.
	for ; d.operations < len(d.script); d.operations++ {
		if e := d.script[d.operations]; !e.done && e.Input.Operation &&
			(d.Records[e.Process].Live() || d.pendingFault(process.Recover, e.Process) != nil) {
			return false
		}
	}
	return !slices.ContainsFunc(d.Records, func(r *process.Record) bool { return r.Phase != process.Idle })
}

// pendingFault finds the next crash or recovery of p that has not happened.
func (d *driver) pendingFault(kind process.Kind, p process.Ref) *entry {
	for _, e := range d.faults {
		if !e.done && e.Kind == kind && e.Process == p {
			return e
		}
	}
	return nil
}
