package render

import (
	"io"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// Explain writes an algorithm's rules, assumptions, costs, keys, mistakes and facts.
func Explain(w io.Writer, a *spec.Algorithm, style Style) error {
	p := newPage(w, style)
	p.banner(a.Title, a.Name+", "+a.Problem.Title)
	p.line()
	p.paragraph(0, plain, a.Summary)
	if a.Section != "" {
		p.paragraph(0, faint, citation(a))
	}

	var rules []trace.Line
	for _, r := range a.Rules {
		rules = append(rules, trace.Line{r.ID, r.Text})
	}
	p.section("Rules", rules)
	if a.Bare() {
		p.section("What must hold, unless explore.check names others", guarantees(a))
	} else {
		p.section("Guarantees", guarantees(a))
	}
	var assumptions []string
	for _, assumption := range a.Assumptions {
		assumptions = append(assumptions, assumption.Text)
	}
	p.section("It assumes that", bullets(assumptions))
	p.section("Costs", bullets(a.Costs))
	p.section("Scenario keys", keys(a))
	p.section(`Mistakes that people make; "mistake: NAME" in a scenario runs one`, mistakes(a))

	reported, named, variables := check.Defs(a)
	p.section("Facts", definitions("", reported))
	p.section("Facts computed when named", append(append(definitions("", named),
		definitions("state.PROCESS.", variables)...),
		trace.Line{"at.TICK.FACT", "any fact as it stood at the end of that tick"}))
	return p.out.Flush()
}

// citation tells a section, which is a number, from a paper.
func citation(a *spec.Algorithm) string {
	if strings.Trim(a.Section, "0123456789.") == "" {
		return "See section " + a.Section + " of Coulouris et al., 5th edition."
	}
	return "It is not in the book. See " + a.Section + "."
}

func (p *page) section(heading string, table []trace.Line) {
	if len(table) > 0 {
		p.line()
		p.paragraph(0, strong, heading)
		p.table(2, table)
	}
}

func bullets(items []string) []trace.Line {
	var table []trace.Line
	for _, item := range items {
		table = append(table, trace.Line{"-", item})
	}
	return table
}

func guarantees(a *spec.Algorithm) []trace.Line {
	var table []trace.Line
	for _, property := range a.Properties {
		mark := "yes"
		if !a.Promises(property) {
			mark = "no "
		}
		table = append(table, trace.Line{mark + "  " + property.Name, property.Doc})
	}
	return table
}

func mistakes(a *spec.Algorithm) []trace.Line {
	var table []trace.Line
	for _, m := range a.Mistakes {
		table = append(table, trace.Line{m.Name, mistakeText(m)})
	}
	return table
}

func mistakeText(m spec.Mistake) string {
	if m.Harmless {
		return m.Rule + ": " + m.Text + ". That changes some figures, but breaks nothing"
	}
	return m.Rule + ": " + m.Text
}

func keys(a *spec.Algorithm) []trace.Line {
	var table []trace.Line
	for _, key := range a.Keys {
		text := key.Doc
		if key.Shape == process.WordKey {
			text += ". One of " + strings.Join(key.Words, ", ")
		}
		if key.DefaultDoc != "" {
			text += " (default: " + key.DefaultDoc + ")"
		} else if key.Required() {
			text += " (required)"
		}
		table = append(table, trace.Line{key.Name, text})
	}
	if len(a.Inputs) > 0 && !a.Planned() {
		verbs := process.Joined(a.Inputs, ", ", func(in *process.Input) string { return in.Name })
		table = append(table, trace.Line{"script", "what the processes are told to do: " + verbs})
	}
	if a.Traitors {
		table = append(table, trace.Line{"traitors", "who lies, and what they say to whom"})
	}
	if a.Endless {
		table = append(table, trace.Line{"until", "the last tick that runs (required)"})
	}
	if len(a.Messages) > 0 && !a.Shared {
		table = append(table, trace.Line{"network.links", "can pick out a message type: " + strings.Join(a.Messages, ", ")})
	}
	return table
}

func definitions(prefix string, defs []fact.Def) []trace.Line {
	var table []trace.Line
	for _, def := range defs {
		table = append(table, trace.Line{prefix + def.Name, def.Doc + " [" + def.Type.String() + "]"})
	}
	return table
}
