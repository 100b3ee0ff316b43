package consensus

import (
	"strconv"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A phaseBook is what one view has seen each process say and do in each phase.
type phaseBook struct {
	cells   map[turn][]spec.Chip
	reached map[Ref]int
	last    int
}

type turn struct {
	phase int
	of    Ref
}

func benOrPicture() spec.Picture {
	book := &phaseBook{cells: map[turn][]spec.Chip{}, reached: map[Ref]int{}}
	return spec.Picture{Figures: []string{"decisions", "phases", "state"}, Follow: book.follow, Draw: book.draw}
}

func (b *phaseBook) follow(s *spec.Sight, _ *spec.Notes) {
	p := s.Step.Process
	write := func(phase int, chip spec.Chip) {
		b.cells[turn{phase, p}], b.last = append(b.cells[turn{phase, p}], chip), max(b.last, phase)
	}
	for _, send := range s.Step.Sends {
		if m, ok := send.Message.(report); ok && send.To == p {
			write(m.Phase, bitChip(m.Value))
		} else if m, ok := send.Message.(propose); ok && send.To == p {
			write(m.Phase, bitChip(m.Value))
		}
	}
	for _, a := range s.Step.Actions {
		switch {
		case a.Output == newPhase:
			b.reached[p] = a.Args.Int(0)
		case a.Output == Decision:
			write(b.reached[p], spec.Chip{Text: "decides " + string(a.Args.Value(0)), Tone: spec.Strong})
		case a.Verb == process.DoToss:
			write(b.reached[p], spec.Chip{Text: coin, Tone: spec.Faint})
		}
	}
}

func bitChip(v Value) spec.Chip {
	return spec.Chip{Text: string(v), Colour: map[Value]int{zero: 1, one: 2}[v]}
}

func (b *phaseBook) draw(s *spec.Sight, scene *spec.Scene) {
	DrawDecisions(s, scene)
	table := spec.Panel{Title: "Phase by phase: report, proposal and outcome", Columns: append([]string{"phase"}, Mapped(s.Shown, s.Name)...)}
	for back := min(b.last, shownRows) - 1; back >= 0; back-- {
		cells := Mapped(s.Shown, func(p Ref) []spec.Chip { return b.cells[turn{b.last - back, p}] })
		table.Rows = append(table.Rows, spec.Row{Head: strconv.Itoa(b.last - back), Cells: cells})
	}
	scene.Add(table)
}
