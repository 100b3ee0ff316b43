package picture

import (
	"cmp"
	"slices"
	"strings"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// gap is a blank to fill in.
const gap = "____"

// Blank takes out all that the algorithm works out, to leave a figure for an exam paper. The arrows
// stay, unless one of the facts that are asked could be read off them.
func (r *Run) Blank(asked []string) {
	r.blank = true
	cuts := slices.DeleteFunc(r.scene.Cuts, func(c spec.Cut) bool { return !c.Given })
	for i := range cuts {
		cuts[i].Label, cuts[i].Tone = "cut", spec.Plain
	}
	r.scene = spec.Scene{Cuts: cuts}
	for i := range r.before {
		r.before[i].phase = process.Idle
	}
	var given []any
	for _, s := range r.steps {
		s.after.phase, s.broke, s.cited, s.marks, given = process.Idle, nil, false, blankMarks(s.marks), append(given, s.args...)
	}
	for _, m := range r.messages {
		m.label, m.truth, m.forged, m.overtaken, m.late = r.blankLabel(m.body, given), "", false, false, false
	}
	if !slices.ContainsFunc(asked, r.arrowsTell) {
		return
	}
	r.messages, r.steps = nil, slices.DeleteFunc(r.steps, func(s *step) bool {
		return !slices.ContainsFunc(s.marks, func(m spec.Mark) bool { return m.Blank == spec.Given })
	})
	for _, s := range r.steps {
		s.got, s.sends, s.caller = nil, nil, nil
	}
}

func blankMarks(marks []spec.Mark) []spec.Mark {
	marks = slices.DeleteFunc(marks, func(m spec.Mark) bool { return m.Blank == spec.Omitted })
	for i, m := range marks {
		if m.Blank == spec.Asked {
			marks[i] = spec.Mark{Text: shorten(cmp.Or(m.Form, gap))}
		}
	}
	return marks
}

// arrowsTell says whether a fact, such as "sent.reply", might be read off the arrows.
func (r *Run) arrowsTell(name string) bool {
	return !slices.ContainsFunc(strings.Split(name, "."), func(part string) bool {
		is := func(other string) bool { return strings.EqualFold(other, part) }
		return slices.ContainsFunc(r.picture.Figures, is) ||
			slices.ContainsFunc(r.algorithm().Properties, func(p *spec.Property) bool { return is(p.Name) })
	})
}

// blankLabel keeps a message's type, and the values in it that the script gave.
func (r *Run) blankLabel(m process.Message, given []any) string {
	if claim, ok := m.(process.Claim); ok && r.algorithm().Traitors {
		return r.label(claim.Lie(gap, nil))
	}
	if giver, ok := m.(process.Giver); ok {
		return giver.Given()
	}
	var fields []string
	for _, v := range inspect.AppendVars(nil, m) {
		text := string(inspect.AppendText(nil, r.result.Config, v.Value))
		_, isNumber := v.Value.(int)
		if isNumber || !slices.ContainsFunc(given, func(arg any) bool { return arg == any(process.Value(text)) }) {
			text = gap
		}
		if v.Value != nil {
			fields = append(fields, text)
		}
	}
	if len(fields) == 0 {
		return m.Type()
	}
	return m.Type() + "(" + strings.Join(fields, ", ") + ")"
}
