package world

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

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
	value, covered := told(c.Says, send.To, path)
	if !covered {
		value, _ = told(w.Scenario.Lies[c.Process], send.To, path)
	}
	if value == scenario.Random {
		value = w.randomValue(send.To, path)
	}
	switch value {
	case "", truth:
	case scenario.Silent:
		send.Fate = Silenced
	default:
		send.Message, send.Truth = claim.Lie(value, w.Traitors), send.Message
	}
}

// told finds what an entry makes a message carry, and whether it covers the receiver at all. An
// empty value is the truth.
func told(lies *scenario.Lies, to process.Ref, path process.Path) (value process.Value, covered bool) {
	if lies == nil {
		return "", false
	}
	lie, named := lies.To[to]
	if !named {
		if lies.All == nil {
			return "", false
		}
		lie = *lies.All
	}
	for _, chain := range lie.Chains {
		if slices.Equal(chain.Path, path) {
			return chain.Value, true
		}
	}
	return lie.Every, true
}

func (w *World) randomValue(to process.Ref, path process.Path) process.Value {
	words := []int{scenario.ForLie, int(to)}
	for _, p := range path {
		words = append(words, int(p))
	}
	values := w.Scenario.Values
	return values[scenario.Draw(len(values), w.Scenario.Seed, words...)]
}
