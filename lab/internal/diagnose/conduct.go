package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// A conduct is what can be compared of two runs whose processes choose their own variables, payloads
// and timers: on which event each sent which types of message to whom, and what it told the application.
type conduct struct {
	scenario *scenario.Scenario
	options  run.Options

	moves []*move
	by    map[occasion]*move
	ticks map[occasion][]deed // the deeds of each process in each tick

	cut      bool // it was stopped before the end of its last tick
	lastTick int  // of which anything is known
	stopped  bool // nothing is known of later ticks
}

// An occasion names the same step in both runs.
type occasion struct {
	tick    int
	process process.Ref
	event   string
	nth     int
}

// A move is one step, or all the timers that one process has in one tick, which it may divide as it likes.
type move struct {
	occasion
	number    int
	choice    world.Choice
	scheduled bool
	deeds     []deed // sorted
	sends     []world.Send
	outputs   []process.Action
}

// A deed is a message or an output. Order counts only among outputs of one kind, such as deliveries.
type deed struct{ what, how string }

func byKind(a, b deed) int { return strings.Compare(a.what, b.what) }

func (c *conduct) observe(t *world.Taken, _ *check.Run) {
	at := occasion{t.Tick, t.Process, t.Verb(), 0}
	if t.Kind.OnLink() {
		at.event = fmt.Sprint(t.Kind, " ", t.Message.Type(), " ", t.Peer)
	}
	for c.by[at] != nil && (t.Kind != process.Timeout || t.Scheduled) {
		at.nth++
	}
	m := c.by[at]
	if m == nil {
		m = &move{occasion: at, number: t.Number, choice: t.Choice, scheduled: t.Scheduled}
		c.by[at], c.moves = m, append(c.moves, m)
	}
	var deeds []deed
	for _, send := range t.Sends {
		if send.To != t.Process && send.Message.Type() != process.AppType { // one may call oneself without a message
			deeds, m.sends = append(deeds, deed{what: fmt.Sprint(send.Message.Type(), " to ", send.To)}), append(m.sends, send)
		}
	}
	for _, a := range t.Actions {
		if a.Verb == process.DoOutput {
			output := deed{a.Output.Name, fmt.Sprint(a.Args)}
			if t.Kind == process.Timeout { // timers may fire in any order
				output.what += output.how
			}
			deeds, m.outputs = append(deeds, output), append(m.outputs, a)
		}
	}
	if len(m.deeds) == 0 && len(deeds) > 0 { // the timer that does something speaks for them all
		m.number, m.choice = t.Number, t.Choice
	}
	m.deeds = append(m.deeds, deeds...)
	whole := occasion{tick: t.Tick, process: t.Process}
	c.ticks[whole] = append(c.ticks[whole], deeds...)
}

// conductIn takes a run as far as it will go.
func conductIn(ctx context.Context, s *scenario.Scenario, options run.Options) *conduct {
	c := &conduct{scenario: s, options: options, by: map[occasion]*move{}, ticks: map[occasion][]deed{}}
	options.AfterStep = c.observe
	r, err := run.Run(ctx, s, options)
	c.cut = err != nil || r.Ending == spec.Limited || r.Ending == spec.Failed || r.Ending == spec.Looped || r.Ending == spec.Paused
	if c.lastTick, c.stopped = r.Time, c.cut || r.Ending == spec.Until || r.Ending == spec.Served; r.Ending == spec.Until {
		c.lastTick = r.LastTick
	}
	for _, m := range c.moves {
		slices.SortStableFunc(m.deeds, byKind)
	}
	for _, deeds := range c.ticks {
		slices.SortStableFunc(deeds, byKind)
	}
	return c
}

// knows says whether the whole of a tick was seen.
func (c *conduct) knows(tick int) bool {
	return !c.stopped || tick < c.lastTick || tick == c.lastTick && !c.cut
}

// A parting is the first occasion on which two runs differ. One of the moves may be nil.
type parting struct {
	own, other *move
	of         *conduct // the other run
}

// order is larger for a later parting.
func (p *parting) order() []int {
	m := cmp.Or(p.own, p.other)
	return []int{m.tick, m.number}
}

// partsFrom finds where c first leaves another run. Without a parting, alike says whether the other
// run went far enough to show that there is none.
func (c *conduct) partsFrom(other *conduct) (first *parting, alike bool) {
	alike = true
	consider := func(p *parting, m *move) {
		// Within a tick, a process may do the same things on other occasions.
		whole := occasion{tick: m.tick, process: m.process}
		if !m.scheduled && slices.Equal(c.ticks[whole], other.ticks[whole]) {
			return
		}
		if first == nil || slices.Compare(p.order(), first.order()) < 0 {
			first = p
		}
	}
	for _, m := range c.moves {
		switch theirs := other.by[m.occasion]; {
		case theirs == nil && !other.knows(m.tick):
			alike = false
		case theirs == nil && len(m.deeds) > 0 || theirs != nil && !slices.Equal(m.deeds, theirs.deeds):
			consider(&parting{m, theirs, other}, m)
		}
	}
	for _, theirs := range other.moves {
		if c.by[theirs.occasion] == nil && len(theirs.deeds) > 0 && c.knows(theirs.tick) {
			consider(&parting{nil, theirs, other}, theirs)
		}
	}
	return first, alike && first == nil
}
