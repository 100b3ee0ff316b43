package world

import "coordlab/lab/internal/process"

// Fate says what became of a message when it was sent.
type Fate uint8

const (
	Sent        Fate = iota
	Lost             // by a link; the driver decides this
	Partitioned      // by a partition; the driver decides this
	Silenced         // a traitor kept it back
	CutOff           // its sender crashed first
)

// Left says whether the message left its sender, and so counts.
func (f Fate) Left() bool { return f <= Partitioned }

// A Send is one message of a step.
type Send struct {
	To      process.Ref
	Message process.Message
	Truth   process.Message // what an honest process would have sent, if Message is a lie
	Fate    Fate
	Twice   bool // a link duplicates it; the driver decides this
}

// tamper applies a crash in mid-step and a traitor's lies to one message.
func (w *World) tamper(c *Choice, send *Send) {
	if c.Reaches != nil && !c.Reaches.Has(send.To) {
		send.Fate = CutOff
		return
	}
	if !w.Traitors.Has(c.Process) || send.To == c.Process {
		return
	}
	claim := send.Message.(process.Claim)
	path, truth := claim.Claim(c.Process)
	value, covered := c.Says.Told(send.To, path)
	if !covered {
		value, _ = w.Lies[c.Process].Told(send.To, path)
	}
	if value == Random {
		value = w.randomValue(send.To, path)
	}
	switch value {
	case "", truth:
	case Silent:
		send.Fate = Silenced
	default:
		send.Message, send.Truth = claim.Lie(value, w.Traitors), send.Message
	}
}
