package explore

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
)

// timers are one process's timers, by name. Nothing changes them.
type timers struct {
	all     []timer
	nearest int // the least time left, or never
}

type timer struct {
	name string
	left int
}

const never = math.MaxInt32

func (m *model) internTimers(all []timer) *timers {
	key, nearest := m.scratch[:0], never
	for _, t := range all {
		key = append(binary.AppendUvarint(binary.AppendUvarint(key, uint64(t.left)), uint64(len(t.name))), t.name...)
		nearest = min(nearest, t.left)
	}
	m.scratch = key
	known := m.timers[string(key)]
	if known == nil {
		known = &timers{all, nearest}
		m.timers[string(key)] = known
		m.bytes += localBytes + 4*len(key)
	}
	return known
}

func (m *model) withoutTimer(t *timers, name string) *timers {
	return m.internTimers(slices.DeleteFunc(slices.Clone(t.all), func(t timer) bool { return t.name == name }))
}

// rearm applies an action that sets or cancels a timer.
func (m *model) rearm(t *timers, a process.Action) *timers {
	t = m.withoutTimer(t, a.Timer)
	if a.Verb == process.DoCancelTimer {
		return t
	}
	left := min(max(a.After, 0), never-1)
	switch {
	case m.Explore.Asynchronous:
		left = 0 // always due
	case m.Algorithm.Rounds:
		left = max(left, 1) // a round lasts until its messages have arrived
	case m.needsPauses():
		m.grain = gcd(m.grain, int32(left))
	}
	i, _ := slices.BinarySearchFunc(t.all, a.Timer, func(t timer, name string) int { return strings.Compare(t.name, name) })
	return m.internTimers(slices.Insert(slices.Clone(t.all), i, timer{a.Timer, left}))
}

func (m *model) aged(t *timers, ticks int) *timers {
	all := slices.Clone(t.all)
	for i := range all {
		all[i].left -= ticks
	}
	return m.internTimers(all)
}

// timed says whether timers wait for their deadlines.
func (m *model) timed() bool { return m.Algorithm.Timers && !m.Explore.Asynchronous }

// lockStep says whether every timer that is due fires before any delivery.
func (m *model) lockStep() bool { return m.Algorithm.Rounds && !m.Explore.Asynchronous }
