package picture

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// clocks keeps vector clocks. They count only the steps that are shown, but travel through the
// hidden ones too, so that happened-before is that of the whole run.
type clocks struct {
	place   []int   // by Ref: its entry in a clock, or -1
	now     [][]int // by Ref; a clock never changes, so steps and messages share it
	carried map[int]carried
	// source has, by Ref and entry, the step whose message last raised that entry.
	source    map[[2]int]int
	ownLatest map[process.Ref]int // the latest step from which a message to itself has come
}

// carried is the clock on the messages of one step.
type carried struct {
	clock  []int
	flying int
}

func newClocks(place []int, size int) *clocks {
	return &clocks{place: place, now: slices.Repeat([][]int{make([]int, size)}, len(place)),
		carried: map[int]carried{}, source: map[[2]int]int{}, ownLatest: map[process.Ref]int{}}
}

// advance takes in a step. s is nil if it is not shown.
func (c *clocks) advance(t *world.Taken, s *step) {
	if on, ok := c.carried[t.Cause]; ok && t.Kind == process.Duplicate {
		c.carried[t.Cause] = carried{on.clock, on.flying + 2} // the copy, and what take counts off
	}
	brought := c.take(t.Cause)
	if !t.Ignored && (s != nil || brought != nil) {
		if s != nil && s.got != nil {
			s.got.overtaken = c.overtaken(s.got, t.Cause)
		}
		clock := slices.Clone(c.now[t.Process])
		for i, count := range brought {
			if count > clock[i] {
				clock[i], c.source[[2]int{int(t.Process), i}] = count, t.Cause
			}
		}
		if s != nil {
			clock[c.place[t.Process]]++
		}
		c.now[t.Process] = clock
	}
	if s != nil {
		s.clock = c.now[t.Process]
	}
	for _, send := range t.Sends {
		on := carried{c.now[t.Process], c.carried[t.Number].flying + 1}
		if send.Twice {
			on.flying++
		}
		if send.Fate == world.Sent {
			c.carried[t.Number] = on
		}
	}
}

func (c *clocks) take(sentIn int) []int {
	on := c.carried[sentIn]
	if on.flying--; on.flying > 0 {
		c.carried[sentIn] = on
	} else {
		delete(c.carried, sentIn)
	}
	return on.clock
}

// overtaken says whether the receiver already knows of the sending, other than by a message that
// left in the same step.
func (c *clocks) overtaken(m *message, sentIn int) bool {
	if m.sent == nil || m.copied {
		return false
	}
	if m.from == m.to { // it knows of all its own steps, so only the order on the link counts
		c.ownLatest[m.to] = max(c.ownLatest[m.to], sentIn)
		return c.ownLatest[m.to] > sentIn
	}
	i := c.place[m.from]
	return c.now[m.to][i] >= m.sent.clock[i] && c.source[[2]int{int(m.to), i}] != sentIn
}
