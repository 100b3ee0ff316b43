package explore

import "coordlab/lab/internal/process"

// A sleepSet stands for the steps that are sure to lead from a state to known ones. It is the process
// whose step first led to the state, and a flag; zero is the empty set. See docs/soundness.md.
type sleepSet uint8

const sentNothing sleepSet = 1 << 7

// sleepSetAfter sums up a choice that lets no time pass.
func (w *bfs) sleepSetAfter(c choice) sleepSet {
	// A start, or a step that ends a round, makes possible other processes' steps that u did not have.
	if w.reduced || w.silent || c.step.Kind == process.Start || c.envelope == nil && w.lockStep() {
		return 0
	}
	if c.alone {
		return sleepSet(c.mover) | sentNothing
	}
	return sleepSet(c.mover)
}

// sleeps says whether a choice is sure to lead to a known state. One that changes the globals never is.
func (w *bfs) sleeps(a sleepSet, c choice) bool {
	p := uint8(a &^ sentNothing)
	return c.mover < p && c.wait == 0 && (a&sentNothing != 0 || c.class == ownStep || c.envelope.from != process.Ref(p)) &&
		(!w.global || c.counter == uncounted && (!w.monitored || c.unjudged))
}
