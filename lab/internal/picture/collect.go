package picture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// Limits on what one picture shows.
const (
	maxSteps     = 5000
	maxMessages  = 10_000
	maxProcesses = 40
)

// ErrTooLarge is wrapped by the error for a run that has too much to draw.
var ErrTooLarge = errors.New("too large to draw")

func tooLarge(most int, what string) error {
	fix := "choose a range of steps, as with --steps 1..100, or a few processes, as with --processes p1,p2"
	if what == "processes" {
		fix = "choose a few of them, as with --processes p1,p2"
	}
	return fmt.Errorf("the run is %w: this format shows at most %d %s\n    %s", ErrTooLarge, most, what, fix)
}

// A collector keeps one view of a run as it is told.
type collector struct {
	*Run
	sight   spec.Sight
	place   []int                  // by Ref: where it is in shown, or -1
	flying  map[sending][]*message // a message and then its copies
	clocks  *clocks
	rounds  []int          // by Ref: how many it has ended
	film    *pool          // if set, it keeps the scene after every step, for the player
	witness *trace.Witness // in an own view
}

// Collect takes the run again, and keeps the chosen part.
func Collect(ctx context.Context, replay render.Replay, choice render.Options) (*Run, error) {
	c := newCollector(replay, choice, nil)
	return c.Run, collect(ctx, replay, c)
}

// collect tells the run once to several views of the same steps. The first is the widest.
func collect(ctx context.Context, replay render.Replay, views ...*collector) error {
	widest := views[0]
	switch {
	case len(widest.shown) > maxProcesses:
		return tooLarge(maxProcesses, "processes")
	case !widest.ownView() && len(widest.shown) == len(replay.Names) && widest.last-widest.first >= maxSteps:
		return tooLarge(maxSteps, "steps")
	}
	err := replay.Tell(ctx, func(t *trace.Step) error {
		if t.Number > widest.last {
			return trace.ErrEnough
		}
		for _, c := range views {
			c.add(t)
		}
		switch {
		case len(widest.steps) > maxSteps:
			return tooLarge(maxSteps, "steps")
		case len(widest.messages) > maxMessages:
			return tooLarge(maxMessages, "messages")
		}
		return nil
	})
	for _, c := range views {
		c.lanes = c.findLanes()
		c.names = c.laneNames(longestName)
		c.markViolations()
		c.numberMessages()
	}
	return err
}

func newCollector(replay render.Replay, choice render.Options, film *pool) *collector {
	all := len(replay.Names)
	c := &collector{flying: map[sending][]*message{}, place: slices.Repeat([]int{-1}, all), rounds: make([]int, all), film: film,
		Run: &Run{result: replay.Result, as: choice.As,
			first: max(choice.First, 1), last: min(cmp.Or(choice.Last, replay.Steps), replay.Steps)}}
	problem := c.algorithm().Problem
	c.picture = c.algorithm().NewPicture()
	c.sight = spec.Sight{Config: replay.Config, Algorithm: c.algorithm(), As: c.as}
	if c.ownView() {
		choice.Only, c.witness = process.SetOf(c.as), trace.NewWitness(replay.Scenario, c.as)
		c.sight.Config = c.witness.Config
	}
	for p := range process.Ref(all) {
		if c.sight.Nodes = append(c.sight.Nodes, &world.Node{}); problem.NewRecord != nil {
			c.sight.Nodes[p].Record.Own = problem.NewRecord()
		}
		if choice.Only.Empty() || choice.Only.Has(p) {
			c.place[p], c.shown = len(c.shown), append(c.shown, p)
		}
	}
	c.sight.Shown, c.before, c.clocks = c.shown, make([]state, len(c.shown)), newClocks(c.place, len(c.shown))
	if len(c.shown) <= maxProcesses {
		c.opening = c.frame()
	}
	if c.ownView() {
		return c
	}
	var parts []string
	if c.reaches = c.last == replay.Steps; c.first > 1 || !c.reaches {
		parts = append(parts, fmt.Sprintf("steps %d to %d of %d", c.first, c.last, replay.Steps))
	}
	if len(c.shown) < all {
		parts = append(parts, "only "+replay.Join(c.shown))
	}
	c.part = strings.Join(parts, "; ")
	return c
}

// add takes in a step of the whole run.
func (c *collector) add(t *trace.Step) {
	if !c.ownView() {
		c.take(t, t.Number)
	} else if t.SeenBy(c.as) {
		c.take(c.witness.Tell(t), t.Number)
	}
	if t.Number == c.first-1 {
		c.opening = c.frame()
	}
	if t.Number == c.last {
		c.scene = c.draw()
	}
}

// take takes in a step of this view. origin is its number in the whole run.
func (c *collector) take(t *trace.Step, origin int) {
	c.sight.Step, c.sight.Nodes[t.Process] = t.Taken, t.Node
	var notes spec.Notes
	if c.picture.Follow != nil {
		c.picture.Follow(&c.sight, &notes)
	}
	if c.algorithm().Rounds && t.Kind == process.Timeout && t.Timer == process.RoundTimer {
		c.rounds[t.Process]++
	}
	var s *step
	if place := c.place[t.Process]; place >= 0 && origin < c.first {
		c.before[place] = c.stateAfter(t)
	} else if place >= 0 {
		s = c.keep(t, origin, notes)
	}
	if t.Kind == process.Duplicate {
		c.duplicate(sending{t.Cause, t.Slot}, t.Number)
	} else if t.Cause != 0 {
		c.receive(t, s)
	}
	c.send(t, s)
	if origin >= c.first { // calls order the threads' steps just as messages would
		c.clocks.advance(cmp.Or(t.Calls, t.Taken), s)
	}
	if t.Calls != nil && s != nil {
		s.caller = c.numbered(t.Calls.Cause)
	}
}

func (c *collector) keep(t *trace.Step, origin int, notes spec.Notes) *step {
	s := &step{number: t.Number, origin: origin, process: t.Process, kind: t.Kind, input: t.Input, args: t.Args, heading: t.Heading,
		event: t.Event, remark: t.Remark, ignored: t.Ignored, scheduled: t.Scheduled, after: c.stateAfter(t),
		acts: slices.Clone(t.Acts), timers: slices.Clone(t.Timers), reasons: slices.Clone(t.Reasons),
		outputs: c.outputs(t.Actions), rivalOutputs: c.outputs(notes.RivalOutputs), rivalSends: process.Mapped(notes.RivalSends, c.label), frame: c.frame()}
	s.marks, s.guesses = c.marks(t, notes.Marks, s.outputs), notes.Guesses
	c.steps = append(c.steps, s)
	return s
}

func (c *collector) stateAfter(t *trace.Step) state {
	now := state{Down: !t.Node.Record.Live()}
	if phase := t.Node.Record.Phase; phase == process.Waiting && c.picture.Waiting != "" || phase == process.Holding && c.picture.Holding != "" {
		now.phase = phase
	}
	if now.Down {
		now.Vars = process.Mapped(c.sight.Vars(t.Process), func(v inspect.Var) [2]string { return [2]string{v.Name, c.sight.Text(v.Value)} })
	} else {
		now.Vars = process.Mapped(t.State, func(v trace.Variable) [2]string { return [2]string{v.Name, v.Text} })
	}
	return now
}

func (c *collector) draw() (scene spec.Scene) {
	if c.picture.Draw != nil {
		c.picture.Draw(&c.sight, &scene)
	}
	return scene
}

// frame is the present scene as the player reads it, if there is a player.
func (c *collector) frame() packed {
	if c.film == nil {
		return nil
	}
	return c.film.pack(c.sceneData(c.draw()))
}

func (r *Run) markViolations() {
	for _, v := range r.verdicts() {
		if v.Evidence == nil {
			continue
		}
		if s := r.numbered(v.Evidence.Step); s != nil {
			s.broke = append(s.broke, v.Name)
		}
		for _, number := range v.Evidence.Cites {
			if s := r.numbered(number); s != nil {
				s.cited = true
			}
		}
	}
}
