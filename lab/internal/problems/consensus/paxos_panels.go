package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// shownRows is how many of the latest ballots or phases a table has.
const shownRows = 12

// A ballotBook is what one view has seen of the ballots.
type ballotBook struct {
	ledger
	ballots  []Stamp // in rising order
	promised map[Stamp]Set
}

func paxosPicture() spec.Picture {
	book := &ballotBook{promised: map[Stamp]Set{}}
	return spec.Picture{Figures: []string{"decisions", "chosen", "state"}, Follow: book.follow, Draw: book.draw,
		Wording: map[string]func(*Config, Args) string{acceptance.Name: process.Saying("accepts %v")}}
}

func (b *ballotBook) follow(s *spec.Sight, notes *spec.Notes) {
	for _, send := range s.Step.Sends {
		switch m := send.Message.(type) {
		case prepare:
			b.open(m.Ballot)
		case promise:
			b.open(m.Ballot)
			b.promised[m.Ballot] = b.promised[m.Ballot].Union(process.SetOf(s.Step.Process))
		}
	}
	for _, a := range s.Step.Actions {
		if a.Output == acceptance {
			b.open(offerIn(a.Args).ballot)
		}
	}
	if v := b.ledger.follow(s.Config, s.Step); v != "" {
		notes.Marks = append(notes.Marks, spec.Mark{Text: string(v) + " is chosen", Bad: v != b.chosen[0]})
	}
}

func (b *ballotBook) open(ballot Stamp) {
	if at, known := slices.BinarySearchFunc(b.ballots, ballot, CompareStamps); !known {
		b.ballots = slices.Insert(b.ballots, at, ballot)
	}
}

func (b *ballotBook) draw(s *spec.Sight, scene *spec.Scene) {
	DrawDecisions(s, scene)
	scene.Add(b.history(s))
	scene.Add(drawAcceptors(s))
	scene.PanelsFirst = true
}

// history has a row for each ballot, in which a majority of one value shows at a glance.
func (b *ballotBook) history(s *spec.Sight) spec.Panel {
	table := spec.Panel{Title: "Ballots, and who has accepted what",
		Columns: slices.Concat([]string{"ballot"}, Mapped(s.Shown, s.Name), []string{"chosen"})}
	for _, ballot := range b.ballots[max(0, len(b.ballots)-shownRows):] {
		row := spec.Row{Head: s.Text(ballot)}
		for _, p := range s.Shown {
			var cell []spec.Chip
			for _, o := range b.offers[ballot] {
				if b.acceptors[o].Has(p) {
					cell = append(cell, spec.Chip{Text: string(o.value), Colour: 1 + slices.Index(b.values, o.value)})
				}
			}
			if cell == nil && b.promised[ballot].Has(p) {
				cell = spec.Chips(spec.Faint, "promised")
			}
			row.Cells = append(row.Cells, cell)
		}
		row.Cells = append(row.Cells, b.choices(s.Config, ballot))
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (b *ballotBook) choices(c *Config, ballot Stamp) (chips []spec.Chip) {
	for _, o := range b.offers[ballot] {
		switch {
		case b.acceptors[o].Len() < majority(c):
		case o.value == b.chosen[0]:
			chips = append(chips, spec.Chip{Text: string(o.value), Tone: spec.Strong})
		default:
			chips = append(chips, spec.Chip{Text: string(o.value), Tone: spec.Bad})
		}
	}
	return chips
}

// drawAcceptors shows what each has on stable storage. A program may have other variables, and no row.
func drawAcceptors(s *spec.Sight) spec.Panel {
	table := spec.Panel{Title: "Acceptors' stable storage", Columns: []string{"", "promised", "accepted", "value"}}
	for _, p := range s.Shown {
		if s.Var(p, "promised") == nil {
			continue
		}
		row := spec.Row{Head: s.Name(p)}
		for _, name := range []string{"promised", "accepted", "accepted_value"} {
			var cell []spec.Chip
			if v := s.Var(p, name); v != nil && v != any(Stamp{}) && v != any(Value("")) {
				cell = spec.Chips(spec.Plain, s.Text(v))
			}
			row.Cells = append(row.Cells, cell)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
