package snapshot

import (
	"maps"
	"slices"
	"strconv"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A painter knows the step in which each process recorded its state.
type painter map[Ref]int

func picture() spec.Picture {
	cut := painter{}
	return spec.Picture{
		Figures: []string{"recorded", "in_transit", "total", "state"},
		Wording: map[string]func(*Config, Args) string{
			order.Name:       func(c *Config, args Args) string { return c.Format("pay %v %v", args[0], args[1]) },
			begin.Name:       spec.Briefly("snapshot"),
			stateRecord.Name: process.Saying("records %v"),
			linkRecord.Name: func(c *Config, args Args) string {
				if len(amountsOf(args)) == 0 {
					return ""
				}
				return c.Format("records %v from %v", args[1], args[0])
			},
		},
		Follow: cut.follow, Draw: cut.draw,
	}
}

// follow writes the balance wherever it changes.
func (cut painter) follow(s *spec.Sight, notes *spec.Notes) {
	p := s.Step.Process
	balance := "has " + strconv.Itoa(recordOf(s.Record(p)).Balance)
	switch {
	case s.Step.Kind == process.Start:
		notes.Marks = append(notes.Marks, spec.Mark{Text: balance, Blank: spec.Given})
	case s.Takes(order) && len(s.Step.Sends) == 0:
		notes.Mark("skipped")
	case s.Takes(order) || s.Gets(transfer{}.Type()):
		notes.Mark(balance)
	}
	if s.Step.Does(stateRecord) {
		cut[p] = s.Step.Number
	}
}

// mostColumns is the most processes for which the table has a column for each sender.
const mostColumns = 8

// draw shows the snapshot so far, and its cut once every process has recorded.
func (cut painter) draw(s *spec.Sight, scene *spec.Scene) {
	table, total := spec.Panel{Title: "The recorded state", Columns: []string{"", "balance"}}, 0
	for from := Ref(0); s.N <= mostColumns && int(from) < s.N; from++ {
		table.Columns = append(table.Columns, "from "+s.Name(from))
	}
	if s.N > mostColumns {
		table.Columns = append(table.Columns, "in transit to it")
	}
	whole := s.As == Nobody && len(s.Shown) == s.N
	for _, p := range s.Shown {
		own, row := recordOf(s.Record(p)), spec.Row{Head: s.Name(p), Cells: make([][]spec.Chip, 1)}
		if s.Record(p).Status != process.Unstarted {
			scene.Say(p, spec.Plain, "has "+strconv.Itoa(own.Balance))
		}
		if own.Recorded {
			scene.Say(p, spec.Strong, "recorded "+strconv.Itoa(own.State))
			row.Cells[0] = spec.Chips(spec.Strong, strconv.Itoa(own.State))
		}
		row.Cells = append(row.Cells, linkCells(s, p)...)
		table.Rows, total = append(table.Rows, row), total+own.money()
		whole = whole && own.Recorded && s.Incoming(p).Minus(own.Closed).Empty()
	}
	scene.PanelsFirst = true
	if scene.Add(table); whole {
		began := process.Sum(s.Ints(balancesKey.Name))
		scene.Remarks = append(scene.Remarks, s.Format("The snapshot holds %v in all, and the bank began with %v.", total, began))
	}
	if s.As == Nobody && len(cut) == s.N {
		scene.Cuts = []spec.Cut{{Label: "the snapshot's cut", Tone: spec.Strong, After: maps.Clone(cut)}}
	}
}

func linkCells(s *spec.Sight, p Ref) [][]spec.Chip {
	own := recordOf(s.Record(p))
	if s.N > mostColumns {
		var chips []spec.Chip
		for _, from := range slices.Sorted(maps.Keys(own.Links)) {
			chips = append(chips, spec.Chip{Text: s.Format("from %v: %v", from, own.Links[from]), Tone: spec.Strong})
		}
		return [][]spec.Chip{chips}
	}
	cells := make([][]spec.Chip, s.N)
	for from := range Ref(s.N) {
		switch {
		case own.Links[from] != nil:
			cells[from] = spec.Chips(spec.Strong, amountsText(s.Config, own.Links[from]))
		case own.Closed.Has(from):
			cells[from] = spec.Chips(spec.Plain, "empty")
		case own.Recorded && from != p && s.Linked(from, p):
			cells[from] = spec.Chips(spec.Faint, "recording")
		}
	}
	return cells
}
