package consensus

import (
	"fmt"
	"slices"
	"strings"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// A Conversation keeps who told whom what.
type Conversation struct {
	Forged func(Message) bool // optional

	links  map[[2]Ref][]*remark
	flying map[[2]int]*remark // by step and slot
	rounds map[Ref]int
}

type remark struct {
	label  string
	flaws  []string
	lie    bool
	flying bool
	round  int
}

// Follow takes in a step.
func (c *Conversation) Follow(s *spec.Sight) {
	if c.links == nil {
		c.links, c.flying, c.rounds = map[[2]Ref][]*remark{}, map[[2]int]*remark{}, map[Ref]int{}
	}
	step := s.Step
	if step.Kind == process.Timeout && step.Timer == process.RoundTimer {
		c.rounds[step.Process]++
	}
	if r := c.flying[[2]int{step.Cause, step.Slot}]; r != nil {
		switch r.flying = step.Kind == process.Duplicate; {
		case step.Kind == process.Lose:
			r.flaws = append(r.flaws, "lost")
		case step.Ignored:
			r.flaws = append(r.flaws, "missed")
		case c.rounds[step.Process] > r.round:
			r.flaws = append(r.flaws, "late")
		}
	} else if s.Got() != nil {
		c.add(step.Peer, step.Process, &remark{label: s.Label(s.Got())})
	}
	for slot, send := range step.Sends {
		r := &remark{label: s.Label(send.Message), lie: send.Truth != nil, round: c.rounds[step.Process]}
		if c.Forged != nil && c.Forged(send.Message) {
			r.flaws = append(r.flaws, "forged")
		} else if r.lie {
			r.flaws = append(r.flaws, "lie")
		}
		switch send.Fate {
		case world.Sent:
			r.flying, c.flying[[2]int{step.Number, slot}] = s.As == Nobody, r
		case world.Silenced:
			r.flaws = append(r.flaws, "withheld")
		case world.CutOff:
			r.flaws = append(r.flaws, "never sent")
		default:
			r.flaws = append(r.flaws, "lost")
		}
		c.add(step.Process, send.To, r)
	}
}

func (c *Conversation) add(from, to Ref, r *remark) {
	if from != to {
		c.links[[2]Ref{from, to}] = append(c.links[[2]Ref{from, to}], r)
	}
}

func (c *Conversation) chips(from, to Ref) []spec.Chip {
	var chips []spec.Chip
	for _, r := range c.links[[2]Ref{from, to}] {
		chip := spec.Chip{Text: r.label}
		if len(r.flaws) > 0 {
			chip.Text = fmt.Sprintf("%s (%s)", r.label, strings.Join(r.flaws, ", "))
		}
		if r.lie {
			chip.Tone = spec.Bad
		} else if r.flying {
			chip.Tone = spec.Faint
		}
		chips = append(chips, chip)
	}
	return chips
}

// Panel has a row for each speaker and a column for each listener. Where so large a table would
// not fit a screen, it has only what was said to the process that has just taken a step.
func (c *Conversation) Panel(s *spec.Sight) spec.Panel {
	const mostListeners = 5
	var speakers, listeners Set
	for link := range c.links {
		if slices.Contains(s.Shown, link[0]) || slices.Contains(s.Shown, link[1]) {
			speakers.Add(link[0])
			listeners.Add(link[1])
		}
	}
	if s.N > mostListeners && s.Step != nil {
		panel := spec.Panel{Title: "What " + s.Name(s.Step.Process) + " was told", PlayerOnly: true}
		for from := range speakers.All() {
			if chips := c.chips(from, s.Step.Process); len(chips) > 0 {
				panel.Rows = append(panel.Rows, spec.Row{Head: "by " + s.Name(from), Chips: chips})
			}
		}
		return panel
	}
	names, _ := s.Items(listeners)
	panel := spec.Panel{Title: "Who told whom", Columns: append([]string{`from \ to`}, names...), PlayerOnly: true}
	for from := range speakers.All() {
		cells := Mapped(listeners.Refs(), func(to Ref) []spec.Chip { return c.chips(from, to) })
		panel.Rows = append(panel.Rows, spec.Row{Head: s.Name(from), Cells: cells})
	}
	return panel
}
