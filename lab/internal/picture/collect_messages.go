package picture

import (
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// A sending names a message by the step that sent it and its place among that step's sends.
type sending struct{ step, slot int }

var fates = [...]fate{world.Sent: onItsWay, world.Lost: lost, world.Partitioned: lost,
	world.Silenced: withheld, world.CutOff: cutOff}

// send keeps the messages of a shown step, and any lie that a shown step may yet receive.
func (c *collector) send(t *trace.Step, s *step) {
	for slot, send := range t.Sends {
		if s == nil && (send.Truth == nil || c.place[send.To] < 0) {
			continue
		}
		m := c.newMessage(t.Process, send.To, send.Message)
		m.round, m.partitioned = c.rounds[t.Process], send.Fate == world.Partitioned
		if m.sent, m.fate = s, fates[send.Fate]; send.Truth != nil {
			m.truth = c.label(send.Truth)
		}
		if s != nil {
			s.sends, c.messages = append(s.sends, m), append(c.messages, m)
		}
		if m.fate == onItsWay && !c.ownView() {
			if c.flying[sending{t.Number, slot}] = []*message{m}; send.Twice {
				m.twice = true
				c.duplicate(sending{t.Number, slot}, 0)
			}
		}
	}
}

// duplicate puts a copy just behind a message in flight, in a step or else as it is sent.
func (c *collector) duplicate(of sending, step int) {
	if len(c.flying[of]) == 0 {
		return
	}
	last := c.flying[of][len(c.flying[of])-1]
	twin := *last
	twin.copied, twin.copiedIn, c.flying[of] = true, step, append(c.flying[of], &twin)
	for i, m := range slices.Backward(c.messages) {
		if m == last {
			c.messages = slices.Insert(c.messages, i+1, &twin)
			break
		}
	}
}

// receive ends a message's flight. s is nil if the step is not shown.
func (c *collector) receive(t *trace.Step, s *step) {
	var m *message
	switch which := (sending{t.Cause, t.Slot}); {
	case len(c.flying[which]) > 0:
		if m, c.flying[which] = c.flying[which][0], c.flying[which][1:]; len(c.flying[which]) == 0 {
			delete(c.flying, which)
		}
	case s == nil:
		return
	default:
		m = c.newMessage(t.Peer, t.Process, t.Message)
	}
	switch m.fate = arrives; {
	case t.Kind == process.Lose:
		m.fate = lost
	case t.Ignored:
		m.fate = missed
	default:
		m.late = m.sent != nil && c.rounds[t.Process] > m.round
	}
	if s == nil {
		m.ended = t.Number
	} else if m.arrived, s.got = s, m; m.sent == nil {
		m.sentIn, c.messages = t.Cause, append(c.messages, m)
	}
}

func (r *Run) numberMessages() {
	flying := map[[2]process.Ref]int{}
	for i, m := range r.messages {
		m.index = i
		if link := [2]process.Ref{m.from, m.to}; m.fate == onItsWay && !r.ownView() {
			flying[link]++
			m.nth = flying[link]
		}
	}
}

func (r *Run) label(m process.Message) string {
	return string(inspect.AppendLabel(nil, r.result.Config, m))
}

func (c *collector) newMessage(from, to process.Ref, sent process.Message) *message {
	return &message{from: from, to: to, body: sent, label: c.label(sent), forged: c.picture.Forged != nil && c.picture.Forged(sent)}
}
