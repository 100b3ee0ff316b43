package picture

import (
	"fmt"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// mostMarks is how many lines stand beside one step, apart from its faults.
const mostMarks = 4

// marks gives the few words that a diagram writes beside a step: its event, what the problem adds,
// its outputs, and last its faults.
func (c *collector) marks(t *trace.Step, added []spec.Mark, outputs []deed) []spec.Mark {
	if t.Ignored {
		return nil
	}
	shared := c.algorithm().Shared
	if shared && t.Process == c.result.Server {
		return objectMarks(t)
	}
	all := c.eventMarks(t)
	if shared && t.Kind == process.Deliver && len(outputs) == 0 {
		all = append(all, spec.Mark{Text: t.Event})
	}
	all = append(all, added...)
	for _, output := range outputs {
		all = append(all, spec.Mark{Text: output.text})
	}
	var marks, faults []spec.Mark
	for _, mark := range all {
		switch mark.Text = shorten(mark.Text); {
		case mark.Text == "":
		case mark.Bad:
			faults = append(faults, mark)
		default:
			marks = append(marks, mark)
		}
	}
	if len(marks) > mostMarks {
		marks = append(marks[:mostMarks-1], spec.Mark{Text: fmt.Sprintf("and %d more", len(marks)-mostMarks+1)})
	}
	return slices.Concat(marks, faults)
}

// objectMarks tells an operation on a shared object by the variables that it changes.
func objectMarks(t *trace.Step) []spec.Mark {
	if t.Quiet() {
		return nil
	}
	marks := []spec.Mark{{Text: shorten(t.Event)}}
	for _, v := range t.State {
		if v.Changed {
			marks = append(marks, spec.Mark{Text: shorten(v.Name + " = " + v.Text)})
		}
	}
	return marks
}

// outputs lists what some actions tell the application, in a few words each.
func (c *collector) outputs(actions []process.Action) []deed {
	var deeds []deed
	for _, a := range actions {
		if text := c.picture.OfAction(c.sight.Config, a); text != "" {
			deeds = append(deeds, deed{text: text, telling: len(a.Args) > 0})
		}
	}
	return deeds
}

func (r *Run) eventMarks(t *trace.Step) []spec.Mark {
	switch t.Kind {
	case process.Invoke:
		marks := []spec.Mark{{Text: r.picture.OfInput(r.result.Config, t.Input, t.Args)}}
		if !t.Again && slices.Contains(r.algorithm().Inputs, t.Input) { // the script says when
			marks[0].Blank = spec.Given
		}
		if t.Queued {
			marks = append(marks, spec.Mark{Text: "(queued)"})
		}
		return marks
	case process.Crash:
		return []spec.Mark{{Text: "crashes", Blank: spec.Given, Bad: true}}
	case process.Recover:
		return []spec.Mark{{Text: "recovers", Blank: spec.Given}}
	case process.Coin:
		return []spec.Mark{{Text: fmt.Sprint("coin: ", t.Side), Blank: spec.Given}}
	case process.Timeout:
		if t.Timer != process.RoundTimer {
			return []spec.Mark{{Text: t.Timer + " timer"}}
		}
	}
	return nil
}

// notes is all that stands beside a step.
func (s *step) notes() []spec.Mark {
	marks := slices.Clone(s.marks)
	if s.cited && len(marks) > 0 {
		marks[0].Text += fmt.Sprintf(" (step %d)", s.number)
	}
	for _, name := range s.broke {
		marks = append(marks, spec.Mark{Text: "✗ " + name, Bad: true})
	}
	return marks
}

func noteLines(s *step) []string {
	return process.Mapped(s.notes(), func(mark spec.Mark) string { return mark.Text })
}
