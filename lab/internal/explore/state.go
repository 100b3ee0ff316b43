package explore

import (
	"slices"

	"coordlab/lab/internal/process"
)

// A state is each process's actor, and then the one with the globals if there are any.
type state []*actor

func (s state) adversary() *adversary { return s[0].local.adversary }

// A choice is a move that is possible in a state.
type choice struct {
	*move
	wait int32 // the ticks that pass first
}

// A stage says which kinds of move a state allows.
type stage struct {
	starter *actor // the first that has not started; until all have, nothing else happens
	urgent  bool   // time stands still
	nearest int32  // deadline
}

func (s state) stage() stage {
	now := stage{nearest: never}
	for _, actor := range s {
		if !actor.started {
			return stage{starter: actor}
		}
		now.urgent = now.urgent || actor.urgent
		now.nearest = min(now.nearest, actor.nearest)
	}
	return now
}

// appendChoices appends every step that is possible in a state.
func (m *model) appendChoices(all []choice, s state) []choice {
	return m.appendWanted(all, s, anyClass)
}

// appendWanted appends the possible steps of some classes, and any pause.
func (m *model) appendWanted(all []choice, s state, wanted class) []choice {
	now := s.stage()
	if now.starter != nil {
		return m.appendMoves(all, s, now.starter, wanted)
	}
	if now.nearest == 0 && m.lockStep() { // timers come first
		wanted &= ownStep
	}
	for _, actor := range s {
		if !actor.listed || actor.options.classes&wanted != 0 { // which spares a look at its moves
			all = m.appendMoves(all, s, actor, wanted)
		}
	}
	if now.urgent || now.nearest == 0 || now.nearest == never {
		return all
	}
	for _, actor := range s {
		if actor.nearest != now.nearest {
			continue
		}
		moves := m.movesOf(m.later(actor, now.nearest))
		for i := range moves {
			if moves[i].step.Kind == process.Timeout && wanted&ownStep != 0 {
				all = append(all, choice{&moves[i], now.nearest})
			}
		}
	}
	return m.appendPause(all, s, now.nearest)
}

// appendMoves appends an actor's moves of some classes.
func (m *model) appendMoves(all []choice, s state, a *actor, wanted class) []choice {
	moves := m.movesOf(a)
	for i := range moves {
		if moves[i].class&wanted != 0 && (!a.guarded || moves[i].counter == uncounted || m.allows(s, moves[i].effect)) {
			all = append(all, choice{move: &moves[i]})
		}
	}
	return all
}

// rests says whether a run may end in a state, given its choices. One that a bound cuts off has not ended.
func (s state) rests(choices []choice) bool {
	for _, c := range choices {
		if !c.optional {
			return false
		}
	}
	return !slices.ContainsFunc(s, func(a *actor) bool { return a.cutOff || a.nearest != never })
}

// apply takes a choice, in place.
func (m *model) apply(s state, c choice) {
	if c.wait > 0 {
		for p, actor := range s {
			s[p] = m.later(actor, c.wait)
		}
		if c.move == &pause {
			return
		}
	}
	if m.global {
		s[m.n] = m.globalsAfter(s, c.effect)
	}
	if s[c.mover] = m.actors[c.mover].all[m.moved(s[c.mover], c.move)]; c.alone {
		return
	}
	for _, msg := range c.sent {
		if msg.to != msg.from {
			s[msg.to] = m.actors[msg.to].all[m.withEnvelope(s[msg.to], msg)]
		}
	}
}
