package register

import (
	"slices"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A painter keeps the history that one view has seen, and the verdict on it.
type painter struct {
	history history
	verdict *finding // nil until a picture needs it
	leads   Set      // who has been seen as a primary
}

func picture() spec.Picture {
	p := &painter{leads: process.SetOf(0)}
	return spec.Picture{Waiting: "an operation is open", Follow: p.follow, Draw: p.draw, Wording: map[string]func(*Config, Args) string{
		writeInput.Name: process.Saying("write %v"), readInput.Name: spec.Briefly("read"),
	}}
}

func (p *painter) follow(s *spec.Sight, notes *spec.Notes) {
	t := s.Step
	if s.Takes(writeInput) || s.Takes(readInput) {
		p.history = append(p.history, called(t.Process, t.Input, t.Args, t.Number))
	}
	for _, a := range t.Actions {
		if returns(a.Output) {
			p.history.finish(t.Process, a.Output, a.Args, t.Number)
			p.verdict = nil
		}
	}
	if isPrimary(s, t.Process) && !p.leads.Has(t.Process) {
		p.leads.Add(t.Process)
		notes.Mark("takes over")
	}
}

func isPrimary(s *spec.Sight, p Ref) bool {
	return s.Record(p).Live() && s.Text(s.Var(p, "primary")) == s.Name(p) && copyOf(s, p) != ""
}

// copyOf is the value that p holds, or empty if it has none or does not show it.
func copyOf(s *spec.Sight, p Ref) string {
	if value := s.Var(p, "value"); value != nil && value != any(Value("")) {
		return s.Text(value)
	}
	return ""
}

func (p *painter) draw(s *spec.Sight, scene *spec.Scene) {
	if p.verdict == nil {
		// One process's own operations say nothing without the others'.
		if p.verdict = (&finding{}); s.As == Nobody {
			p.verdict = new(realTime.judge(p.history))
		}
	}
	scene.PanelsFirst = true
	scene.Add(p.intervals(s))
	if p.verdict.result == fact.Holds && len(p.verdict.operations) > 0 {
		order := Mapped(p.verdict.operations, func(o operation) spec.Chip { return p.chip(s.Name(o.Process)+" "+o.words(), o.Value) })
		scene.Add(spec.Panel{Title: "An order that explains it", Rows: []spec.Row{{Chips: order}}})
	}
	scene.Add(p.copies(s, scene))
}

func (p *painter) intervals(s *spec.Sight) spec.Panel {
	panel, violated := spec.Panel{Title: "The history"}, p.verdict.result == fact.Violated
	if violated {
		panel.Title = "The history: no order explains the dashed operations"
	}
	for i, o := range p.history {
		span := spec.Span{Chip: p.chip(o.words(), o.Value), Head: s.Name(o.Process), From: o.Called, To: o.Returned}
		if o.pending() {
			span.To, span.Tone = 0, spec.Faint
			// One that a crash cut short must leave room for the next on its line.
			if next := slices.IndexFunc(p.history[i+1:], func(later operation) bool { return later.Process == o.Process }); next >= 0 {
				span.To, span.Text = p.history[i+1+next].Called-1, span.Text+", cut short"
			}
		}
		if violated && slices.ContainsFunc(p.verdict.operations, func(bad operation) bool { return bad.Called == o.Called }) {
			span.Tone = spec.Bad
		}
		panel.Spans = append(panel.Spans, span)
	}
	return panel
}

// chip gives each written value a colour of its own.
func (p *painter) chip(text string, v Value) spec.Chip {
	var values []Value
	for _, o := range p.history {
		if o.Write && o.Value == v {
			return spec.Chip{Text: text, Colour: len(values) + 1}
		} else if o.Write && !slices.Contains(values, o.Value) {
			values = append(values, o.Value)
		}
	}
	return spec.Chip{Text: text}
}

// copies shows what each process holds, as far as its variables say.
func (p *painter) copies(s *spec.Sight, scene *spec.Scene) spec.Panel {
	table := spec.Panel{Title: "The copies", Columns: []string{"", "value"}}
	for _, name := range []string{"tag", "version", "primary"} {
		if slices.ContainsFunc(s.Shown, func(q Ref) bool { return s.Var(q, name) != nil }) {
			table.Columns = append(table.Columns, name)
		}
	}
	for _, q := range s.Shown {
		value := copyOf(s, q)
		if value == "" {
			continue
		}
		row := spec.Row{Head: s.Name(q), Cells: [][]spec.Chip{{p.chip(value, Value(value))}}}
		for _, name := range table.Columns[2:] {
			row.Cells = append(row.Cells, spec.Chips(spec.Plain, s.Text(s.Var(q, name))))
		}
		table.Rows = append(table.Rows, row)
		if scene.Say(q, spec.Plain, "holds "+value); isPrimary(s, q) {
			scene.Say(q, spec.Strong, "primary")
		}
	}
	return table
}
