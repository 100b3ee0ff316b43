package world

// A Taken is a step that a run has taken, as checkers and traces see it. It is good until the
// next step.
type Taken struct {
	Number int // from 1
	Tick   int
	Choice
	*Outcome
	Node *Node // after the step

	// Cause is the number of the step that sent this step's message, and Slot is its place among
	// that step's sends. Cause is 0 for the first token, and where there is no message.
	Cause, Slot int

	Hold      int  // of the visit, if the step enters the critical section
	Scheduled bool // the schedule forced it, or it is a start that comes before the schedule
	Looping   bool // it is part of the schedule's loop
}
