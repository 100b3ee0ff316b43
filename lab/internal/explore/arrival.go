package explore

import "coordlab/lab/internal/process"

// Most steps lead to a state that is already known, and a plain sweep can often tell without
// looking. Say that state s was first met by p's step a from u, and that b is a step of a process
// before p which u had too. Then u·b was met before s, so it has been expanded, and its step a led
// to s·b. The sweep still judges and counts b, and meets the same states in the same order.

// An arrival is the process whose step first led to a state, and a flag. Zero foresees nothing.
type arrival uint8

const sentNothing arrival = 1 << 7

// arrivalBy sums up a choice that lets no time pass.
func (w *sweep) arrivalBy(c choice) arrival {
	// A start, or a step that ends a round, makes possible other processes' steps that u did not have.
	if w.reduced || c.step.Kind == process.Start || c.letter == nil && w.lockStep() {
		return 0
	}
	if c.alone {
		return arrival(c.mover) | sentNothing
	}
	return arrival(c.mover)
}

// foresees says whether a choice is sure to lead to a known state.
func (a arrival) foresees(c choice) bool {
	p := uint8(a &^ sentNothing)
	return c.mover < p && c.wait == 0 && (a&sentNothing != 0 || c.place < 0 || c.letter.from != process.Ref(p))
}
