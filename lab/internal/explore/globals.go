package explore

import (
	"encoding/binary"
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
)

// globals are the part of a state that belongs to no process. A state that needs them ends with one
// more actor, which has them and nothing else. Only their spare changes.
type globals struct {
	used     []int          // by counter
	monitors []spec.Monitor // by checked property, or nil
	spare    []spec.Monitor // a copy of them that nothing else holds, or nil
}

// workingCopy returns monitors that a step may change.
func (g *globals) workingCopy() (monitors []spec.Monitor) {
	if monitors, g.spare = g.spare, nil; monitors == nil {
		for _, monitor := range g.monitors {
			monitors = append(monitors, inspect.Clone(monitor))
		}
	}
	return monitors
}

// A counter counts the steps of a kind that a run may take only so often.
type counter uint8

const (
	uncounted counter = iota
	lost
	copied
	firstOffer // and one more for each further bound
)

// A bound is one of the algorithm's, with the limit that the scenario gives it.
type bound struct {
	*spec.Bound
	limit   int
	counter counter
	offered bool // it has had an input for some local
}

// setLimits reads the limits of the counters and bounds.
func (m *model) setLimits() {
	m.offers = offers(m.Scenario)
	m.limits = []int{lost: m.Explore.Losses, copied: m.Explore.Duplicates}
	for i := range m.Algorithm.Bounds {
		b := bound{Bound: &m.Algorithm.Bounds[i]}
		limit, given := m.Explore.Bounds[b.Name]
		if !given {
			continue
		}
		if b.limit = limit; b.Counted {
			b.counter, m.limits = counter(len(m.limits)), append(m.limits, limit)
		}
		m.bounds = append(m.bounds, b)
	}
}

// offers says whether the search gives inputs of its own accord.
func offers(s *scenario.Scenario) bool {
	return slices.ContainsFunc(s.Algorithm.Bounds, func(b spec.Bound) bool {
		_, given := s.Explore.Bounds[b.Name]
		return given && b.Offer != nil
	})
}

// firstGlobals returns the actor that has the globals as a run begins.
func (m *model) firstGlobals() *actor {
	g := globals{used: make([]int, len(m.limits)), monitors: make([]spec.Monitor, len(m.checked))}
	for i, p := range m.checked {
		if p.Monitor != nil {
			g.monitors[i] = p.Monitor(m.Config)
		}
	}
	return m.internGlobals(g)
}

func (m *model) internGlobals(g globals) *actor {
	key := m.scratch[:0]
	for _, n := range g.used {
		key = binary.AppendUvarint(key, uint64(n))
	}
	for _, monitor := range g.monitors {
		key = inspect.AppendKey(key, monitor)
	}
	m.scratch = key
	table := &m.actors[m.n]
	number, added := table.numbers.Add(key)
	if added {
		if number == 0 {
			m.nobody = &local{localState: localState{node: &node{process: process.Ref(m.n)}, timers: &timers{nearest: never}}}
		}
		known := &actor{number: number, globals: &g, local: m.nobody, listed: true, started: true, nearest: never}
		table.all = append(table.all, known)
		m.charge(known, actorBytes+2*nodeBytes+12*len(key))
	}
	return table.all[number]
}

// allows says whether a counted step is possible in a state.
func (m *model) allows(s state, e *effect) bool {
	used := s[m.n].globals.used[e.counter]
	return used < m.limits[e.counter] && (e.counter < firstOffer || used == int(e.given))
}

// globalsAfter returns the actor that has the globals after a step from a state.
func (m *model) globalsAfter(s state, e *effect) *actor {
	after := s[m.n]
	if m.monitored && len(e.judged) > 0 {
		after = m.judge(s, e).globals
	}
	if e.counter == uncounted {
		return after
	}
	if number, known := after.successor(int32(e.counter)); known {
		return m.actors[m.n].all[number]
	}
	g := globals{used: slices.Clone(after.globals.used), monitors: after.globals.monitors}
	g.used[e.counter]++
	return m.remember(after, int32(e.counter), m.internGlobals(g))
}
