package explore

import (
	"slices"

	"coordlab/lab/internal/process"
)

// This is the partial-order reduction: a state needs only a persistent set of its steps, here all
// those of a group of processes to which no outsider can give a new one. docs/soundness.md has the proof.

// options sums up an actor's moves.
type options struct {
	classes        class // of them all
	idle           bool  // one of them changes nothing, now or later
	invisible      bool  // one of them can be taken first without hiding a violation, and no run rests without it
	orderSensitive bool  // one of them must not be taken early
}

func optionsOf(moves []move) (o options) {
	for _, mv := range moves {
		o.classes, o.idle = o.classes|mv.class, o.idle || mv.idle
		// To enter sooner is to hide that another would have overtaken.
		o.invisible = o.invisible || !mv.visible && !mv.entering && !mv.optional
		o.orderSensitive = o.orderSensitive || mv.orderSensitive
	}
	return o
}

// A survey is what the reduction needs to know of a state, by process.
type survey struct {
	moves    [MaxProcesses]int
	enablers [MaxProcesses]group // who could send to it before it has taken a step
	blocked  [MaxProcesses]group // whose next message would only queue behind another

	invisible, orderSensitive group // as in options
	holdsTime                 group // time stands still until it has taken a step
	seeds                     group // a persistent set may be built round it
}

// appendPersistent appends the smallest persistent set of a state's choices that it can find.
func (m *model) appendPersistent(all []choice, s state) []choice {
	now := s.stage()
	if now.starter != nil {
		return m.appendChoices(all, s)
	}
	timersFirst := now.nearest == 0 && m.lockStep()
	for _, actor := range s {
		if moves := m.movesOf(actor); actor.options.idle {
			idle := &moves[slices.IndexFunc(moves, func(mv move) bool { return mv.idle })]
			if !timersFirst || idle.envelope == nil {
				return append(all, choice{move: idle})
			}
		}
	}
	members := m.surveyOf(s[:m.n], timersFirst).smallest()
	if members == 0 {
		return m.appendChoices(all, s)
	}
	for ; members != 0; members = members.rest() {
		all = m.appendMoves(all, s, s[members.first()], anyClass)
	}
	return all
}

// surveyOf returns a survey that is good until the next.
func (m *model) surveyOf(s state, timersFirst bool) *survey {
	v := &m.survey
	clear(v.enablers[:len(s)])
	var invisible, orderSensitive, holdsTime, seeds group
	for p, actor := range s {
		self, guess := only(process.Ref(p)), actor.local.assumed
		v.moves[p], v.blocked[p] = len(actor.moves), actor.senders.when(m.Network.FIFO)
		// Until its own timer has fired, nothing is delivered to a process.
		for g := (guess.spontaneous | guess.ever&actor.senders).when(!timersFirst); g != 0; g = g.rest() {
			v.enablers[g.first()%MaxProcesses] |= self
		}
		invisible |= self.when(actor.options.invisible)
		orderSensitive |= self.when(actor.options.orderSensitive)
		holdsTime |= self.when(actor.urgent) | self.when(actor.nearest == 0)
		seeds |= self.when(len(actor.moves) > 0) & self.when(!timersFirst || actor.nearest == 0)
	}
	if !m.timed() {
		holdsTime = firstN(len(s))
	}
	v.invisible, v.orderSensitive, v.holdsTime, v.seeds = invisible, orderSensitive, holdsTime, seeds
	return v
}

// smallest finds the group with the fewest moves that no outsider can add to, or none.
func (v *survey) smallest() (best group) {
	fewest := never
	for seeds := v.seeds; seeds != 0 && fewest > 1; seeds = seeds.rest() {
		var members group
		moves := 0
		for todo := only(seeds.first()); todo != 0 && moves < fewest; todo &^= members {
			p := todo.first() % MaxProcesses
			members, todo, moves = members|only(p), todo|v.enablers[p]&^v.blocked[p], moves+v.moves[p]
		}
		if moves < fewest && members&v.orderSensitive == 0 && members&v.invisible != 0 && members&v.holdsTime != 0 {
			best, fewest = members, moves
		}
	}
	return best
}
