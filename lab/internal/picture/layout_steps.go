package picture

import (
	"math"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A track is how far along one process's line the layout has come.
type track struct {
	last, noteEnd float64
	inside        bool
}

// placeSteps puts each step as far left as its column, its line and its message allow.
func (l *layout) placeSteps() {
	tracks := make([]track, len(l.lanes))
	opened, lastOrdered := -1, 0.0
	l.width = 0
	for _, s := range l.steps {
		if l.column[s] > opened {
			opened++
			l.open(opened)
		}
		t, c := &tracks[laneOf(l.lanes, s.process)], &l.columns[opened]
		x, half := l.earliest(s, t, c), widest(noteLines(s), fontSize)/2+5
		noted := len(noteLines(s)) > 0
		if noted {
			x = max(x, max(t.noteEnd, l.left)+half)
		}
		ordered := l.keepsOrder(s, t)
		if ordered {
			x = max(x, lastOrdered+stepPitch/2)
		}
		if l.algorithm().Shared && s.input != nil && s.input.Operation { // out of the way of the last thread's call
			x = max(x, lastOrdered+bandPitch+stepPitch/2)
		}
		if x = math.Ceil(x + l.nudge[s]); ordered {
			lastOrdered = x
		}
		if noted {
			t.noteEnd = x + half
		}
		l.x[s], t.last, t.inside = x, x, s.after.phase == process.Holding
		if l.endsCut(s) {
			t.last = x + cutOffset(s)
			t.noteEnd = t.last + stepPitch/4
		}
		c.last, l.width = max(c.last, x), max(l.width, x+half, t.noteEnd)
	}
	l.open(opened + 1)
	next := map[process.Ref]*step{}
	for _, s := range slices.Backward(l.steps) {
		if later := next[s.process]; later != nil && s.got != nil && l.unseen(s) {
			l.x[s] = l.x[later]
		}
		next[s.process] = s
	}
}

// unseen says whether a step of a plan is none of its events, so that a dot would mislead. It is a
// start, or brings a message that the next step takes together with another.
func (l *layout) unseen(s *step) bool {
	scenario := l.result.Scenario
	return scenario.Planned() && len(s.marks)+len(s.sends) == 0 && (s.kind == process.Start || len(scenario.Schedule) == 0)
}

// endsCut says whether a cut crosses the line just after a step.
func (l *layout) endsCut(s *step) bool {
	return slices.ContainsFunc(l.scene.Cuts, func(c spec.Cut) bool { return c.After[s.process] == s.number })
}

// cutOffset is how far after a step a cut passes, clear of the words beside it.
func cutOffset(s *step) float64 { return max(stepPitch/2, widest(noteLines(s), fontSize)/2+6) }

func (l *layout) earliest(s *step, t *track, c *column) float64 {
	if l.bundled[s] {
		return t.last
	}
	x := max(c.first, t.last+stepPitch+c.room/6)
	if t.inside && s.after.phase != process.Holding {
		x = max(x, t.last+bandPitch)
	}
	if s.got != nil {
		x = max(x, l.earliestArrival(s.got, c.room))
	}
	return x
}

// keepsOrder picks the steps whose order is read across the lines, with no arrow to show it: who
// was inside or down at the same time, and all steps on one machine.
func (l *layout) keepsOrder(s *step, t *track) bool {
	return s.kind == process.Crash || s.kind == process.Recover || t.inside != (s.after.phase == process.Holding) ||
		l.algorithm().Shared && !s.quiet()
}

// open begins a column, to the right of the one before and of the heading above that.
func (l *layout) open(i int) {
	c := &l.columns[i]
	c.first = l.left + bandPitch/2
	if i > 0 {
		before := l.columns[i-1]
		c.first = before.last + stepPitch + 4
		if c.band == i {
			headingEnd := l.bandEdge(before.band) + textWidth(before.heading, roleSize) + 12
			c.first = max(before.last+bandPitch, headingEnd+bandPitch/2)
		}
	}
	c.first += c.room
	c.last = c.first
}

// bandEdge is where the shading for a column's heading begins.
func (l *layout) bandEdge(i int) float64 {
	if i == 0 {
		return l.left
	}
	return l.columns[i].first - bandPitch/2
}

func (l *layout) earliestArrival(m *message, room float64) float64 {
	if m.sent != nil && m.from == m.to {
		room = 0
	}
	return l.departure(m) + l.shortestFlight(m) + room
}

// shortestFlight keeps an arrow from being so steep that its label hides its neighbours.
func (l *layout) shortestFlight(m *message) float64 {
	if l.terse {
		return flight
	}
	return max(flight, textWidth(shorten(m.label), fontSize)+24)
}

// nudgeGrazed parts steps from arrows that only pass by their dots, and says if there were any.
func (l *layout) nudgeGrazed(b *board) (nudged bool) {
	const stride, most = 16, 128
	for _, s := range l.steps {
		at := l.at(s)
		for _, a := range b.through(boxAround(at, 18, 12)) {
			if a.from.y == at.y || a.to.y == at.y || s.quiet() || l.bundled[s] {
				continue
			}
			// Moving a step may move the arrow's end with it, so move whichever is already further right.
			moved, crossing := s, a.from.towards(a.to, (at.y-a.from.y)/(a.to.y-a.from.y))
			if end := a.messages[0].arrived; end != nil && crossing.x >= at.x {
				moved = end
			}
			if l.nudge[moved] < most {
				l.nudge[moved], nudged = l.nudge[moved]+stride, true
				break
			}
		}
	}
	return nudged
}
