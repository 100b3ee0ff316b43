package lab

import (
	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// A Move is one of a stepper's choices as data, for a program that offers them on a picture. Fields
// that do not apply are empty.
type Move struct {
	// Text is what Choices says.
	Text string
	// Kind is start, input, deliver, timeout, coin, crash, recover, lose or duplicate for a step,
	// wait for letting time pass, and traitors for picking who may lie. Later releases may add more.
	Kind string
	// Process takes the step, and Peer sent the message that it is about.
	Process, Peer string
	// Message is that message's label, as it would arrive. Nth says which it is of those on their way
	// on its link, the oldest being 1. Of equal messages, only the oldest has moves.
	Message string
	Nth     int
	// Input is the script's verb, such as request; Timer is the timer's name; Side is the coin's.
	Input, Timer string
	Side         int
	// Lie says that a traitor changed or withheld the message, and Withheld that it never sent it.
	Lie, Withheld bool
	// Crashes says that the process crashes in the middle of the step, having sent only to Reaches.
	Crashes bool
	Reaches []string
	// Traitors are those that the move picks.
	Traitors []string
}

// Moves lists what Choices does, in the same order.
func (st *Stepper) Moves() (all []Move) {
	for _, next := range st.stepper.Choices() {
		all = append(all, moveOf(st.scenario.spec.Config, next))
	}
	return all
}

func moveOf(c *process.Config, next explore.Choice) Move {
	step := next.Step
	switch {
	case step == nil && next.Wait > 0:
		return Move{Text: next.Text, Kind: "wait"}
	case step == nil:
		return Move{Text: next.Text, Kind: "traitors", Traitors: c.NamesOf(next.Liars)}
	}
	move := Move{Text: next.Text, Kind: step.Kind.String(), Process: c.Name(step.Process), Timer: step.Timer, Side: step.Side,
		Lie: next.Lie != "", Withheld: next.Lie == world.Silent, Crashes: step.Reaches != nil}
	if step.Input != nil {
		move.Input = step.Input.Name
	}
	if step.Kind.OnLink() {
		move.Peer, move.Message, move.Nth = c.Name(step.Peer), string(inspect.AppendLabel(nil, c, next.Message)), step.Nth
	}
	if move.Crashes {
		move.Reaches = c.NamesOf(*step.Reaches)
	}
	return move
}
