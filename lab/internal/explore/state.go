package explore

import (
	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
)

// A state is each process's site.
type state []*site

func (s state) cast() *cast { return s[0].local.cast }

// A choice is a move that is possible in a state.
type choice struct {
	*move
	wait int32 // the ticks that pass first
}

// A stage says which kinds of move a state allows.
type stage struct {
	starter  *site // the first that has not started; until all have, nothing else happens
	inFlight bool
	nearest  int32 // deadline
}

func (s state) stage() stage {
	now := stage{nearest: never}
	for _, site := range s {
		if !site.started {
			return stage{starter: site}
		}
		now.inFlight = now.inFlight || site.senders != 0
		now.nearest = min(now.nearest, site.nearest)
	}
	return now
}

// appendChoices appends every step that is possible in a state. There is none at rest.
func (m *model) appendChoices(all []choice, s state) []choice {
	now := s.stage()
	if now.starter != nil {
		return m.appendMoves(all, now.starter, false)
	}
	deaf := now.nearest == 0 && m.lockStep()
	for _, site := range s {
		all = m.appendMoves(all, site, deaf)
	}
	if now.inFlight || now.nearest == 0 || now.nearest == never {
		return all
	}
	for _, site := range s {
		if site.nearest != now.nearest {
			continue
		}
		moves := m.movesOf(m.later(site, now.nearest))
		for i := range moves {
			if moves[i].step.Kind == process.Timeout {
				all = append(all, choice{&moves[i], now.nearest})
			}
		}
	}
	return m.appendPause(all, s, now.nearest)
}

// appendMoves appends a site's moves, but no deliveries if it is deaf.
func (m *model) appendMoves(all []choice, s *site, deaf bool) []choice {
	moves := m.movesOf(s)
	for i := range moves {
		if !deaf || moves[i].place < 0 {
			all = append(all, choice{move: &moves[i]})
		}
	}
	return all
}

// apply takes a choice, in place.
func (m *model) apply(s state, c choice) {
	if c.wait > 0 {
		for p, site := range s {
			s[p] = m.later(site, c.wait)
		}
		if c.move == &pause {
			return
		}
	}
	if s[c.mover] = m.moved(s[c.mover], c.move); c.alone {
		return
	}
	for _, let := range c.posts {
		if let.to != let.from {
			s[let.to] = m.withLetter(s[let.to], let)
		}
	}
}

// A flaw is what is wrong with a run: a violated property, or else a step that failed.
type flaw struct {
	property *check.Property
	err      error
}

func (f flaw) found() bool { return f.property != nil || f.err != nil }

// stepFlaw judges a step that is about to be taken.
func (m *model) stepFlaw(s state, c choice) flaw {
	if c.flawless {
		return flaw{}
	}
	return m.judge(s, c.effect)
}

func (m *model) judge(s state, e *effect) flaw {
	view, p := m.look(s), e.step.Process
	for _, j := range e.judged {
		view.Records[p] = j.record
		for _, property := range m.checked {
			if property.Breaks != nil && property.Breaks(view, p, j.action) != nil {
				return flaw{property: property}
			}
		}
	}
	if e.entering && s.overtakes(p, e.before) {
		return flaw{property: m.causal}
	}
	return flaw{err: e.err}
}

// endFlaw judges a state in which a run rests, or to which it returns for ever.
func (m *model) endFlaw(s state) flaw {
	view := m.look(s)
	for _, property := range m.checked {
		if property.Unmet != nil && property.Unmet(view) != nil {
			return flaw{property: property}
		}
	}
	return flaw{}
}

// achieves says whether a run that ends in a state has done the problem's job. A run in which the
// search picked crashes does not count, since a program that does nothing could then pass.
func (m *model) achieves(s state) bool {
	liveness := check.For(m.Algorithm).Liveness
	return s.cast().doomed == 0 && (liveness == nil || liveness.Unmet(m.look(s)) == nil)
}

// look shows a state to the checkers. The view is good until the next look.
func (m *model) look(s state) *check.View {
	for p, site := range s {
		m.view.Records[p] = &site.local.node.Record
	}
	m.view.Traitors, m.view.Faulty = s.cast().traitors, s.cast().faulty
	return &m.view
}
