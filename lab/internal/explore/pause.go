package explore

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

// A scripted step or a recovery may come between two deadlines, and the timers that it starts then
// run out of step with the others. A pause lets time pass for that, and does nothing else.
//
// If every timer's length is a multiple of some grain, then no other moments need be tried: round each
// moment of a run to a multiple, all at the same fraction of a grain, and its steps keep their order
// and its timers their lengths. Steps that then coincide are tried in every order.
var pause = move{effect: &effect{step: &scenario.Step{}}, class: ownStep, unjudged: true, alone: true}

// needsPauses is false with rounds, which all processes share.
func (m *model) needsPauses() bool {
	return m.timed() && !m.Algorithm.Rounds &&
		(len(m.Script) > 0 || m.offers || m.Explore.Recoveries > 0 || m.free ||
			slices.ContainsFunc(m.Crashes, func(c scenario.Crash) bool { return c.RecoverAt != scenario.Never }))
}

// appendPause appends a pause if some step could use it. No message may be on its way.
func (m *model) appendPause(all []choice, s state, nearest int32) []choice {
	if m.pause == 0 || !m.offers && s.adversary().free == 0 && !slices.ContainsFunc(s[:m.n], m.mayStartTimers) {
		return all
	}
	return append(all, choice{&pause, min(m.pause, nearest)})
}

// mayStartTimers says whether a process has a step to come that can fall between two deadlines.
func (m *model) mayStartTimers(a *actor) bool {
	l, f := a.local, a.local.listedFault()
	return l.script < len(m.scripts[a.process()]) || f != nil && f.kind == process.Recover || l.node.Record.Phase == process.Holding
}

func gcd(a, b int32) int32 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
