package explore

import (
	"coordlab/lab/internal/process"
)

// Steps of different processes commute, so a state needs only the steps of some group of processes,
// provided that nothing the outsiders do before one of those steps can give the group another
// choice. Any run can then be reordered to begin with one of them. That keeps every state of rest
// and every step of every process, as long as the reduced graph has no loop: reduced.go gives up on one.
// habit.go says who can send to whom.

// options sums up a site's moves.
type options struct {
	idle   *move // one that changes nothing, now or later
	safe   bool  // one of them can be taken first without hiding a violation
	touchy bool  // one of them must not be taken early
}

func optionsOf(moves []move) (o options) {
	for i := range moves {
		if moves[i].idle && o.idle == nil {
			o.idle = &moves[i]
		}
		// To enter sooner is to hide that another would have overtaken.
		o.safe = o.safe || !moves[i].hides && !moves[i].entering
		o.touchy = o.touchy || moves[i].touchy
	}
	return o
}

// appendEnough appends the fewest choices that stand for all of a state's.
func (m *model) appendEnough(all []choice, s state) []choice {
	now := s.stage()
	if now.starter != nil {
		return m.appendChoices(all, s)
	}
	deaf := now.nearest == 0 && m.lockStep()
	for _, site := range s {
		m.movesOf(site)
		if idle := site.options.idle; idle != nil && (!deaf || idle.letter == nil) {
			return append(all, choice{move: idle})
		}
	}
	members := m.smallestGroup(s, deaf)
	if members == 0 {
		return m.appendChoices(all, s)
	}
	for ; members != 0; members = members.rest() {
		all = m.appendMoves(all, s[members.first()], false)
	}
	return all
}

// smallestGroup finds the group with the fewest moves that outsiders cannot disturb, or none.
func (m *model) smallestGroup(s state, deaf bool) (best group) {
	disturbers := m.disturbers[:len(s)]
	clear(disturbers)
	if !deaf { // until its own timer has fired, nothing is delivered to a process
		m.findDisturbers(s, disturbers)
	}
	fewest := never
	for p, site := range s {
		if len(site.moves) == 0 || len(site.moves) >= fewest || deaf && site.nearest != 0 {
			continue
		}
		members, moves := m.closure(s, disturbers, process.Ref(p), fewest)
		if members != 0 {
			best, fewest = members, moves
		}
	}
	return best
}

// findDisturbers notes, for each process, who could give it a new choice by sending to it.
func (m *model) findDisturbers(s state, disturbers []group) {
	for q, site := range s {
		guess := site.local.assumed
		for g := guess.unprompted | guess.ever&site.senders; g != 0; g = g.rest() {
			if p := g.first(); !m.Network.FIFO || !s[p].senders.has(process.Ref(q)) {
				disturbers[p] |= only(process.Ref(q))
			}
		}
	}
}

// closure adds to p all who could disturb it. It returns no group if that one would not do, or
// would have as many moves as the limit.
func (m *model) closure(s state, disturbers []group, p process.Ref, limit int) (members group, moves int) {
	safe, holdsTime := false, !m.timed()
	for todo := only(p); todo != 0; todo &^= members {
		q := todo.first()
		site := s[q]
		if moves += len(site.moves); moves >= limit || site.options.touchy {
			return 0, 0
		}
		safe = safe || site.options.safe
		// Time stands still while a member has a letter to take or a timer due.
		holdsTime = holdsTime || site.senders != 0 || site.nearest == 0
		members |= only(q)
		todo |= disturbers[q]
	}
	if !safe || !holdsTime {
		return 0, 0
	}
	return members, moves
}
