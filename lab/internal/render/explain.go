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

	p.section("Rules", process.Mapped(a.Rules, func(r spec.Rule) trace.Line { return trace.Line{r.ID, r.Text} }))
	if a.Bare() {
		p.section("What must hold, unless explore.check names others", guarantees(a))
	} else {
		p.section("Guarantees", guarantees(a))
	}
	p.section("It assumes that", bullets(assumptions(a)))
	p.section("Costs", bullets(a.Costs))
	p.section("Scenario keys", keys(a))
	p.section(`Mistakes that people make; "mistake: NAME" in a scenario runs one`, process.Mapped(a.Mistakes, mistakeLine))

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
	return process.Mapped(items, func(item string) trace.Line { return trace.Line{"-", item} })
}

func assumptions(a *spec.Algorithm) []string {
	return process.Mapped(a.Assumptions, func(assumption spec.Assumption) string { return assumption.Text })
}

func guarantees(a *spec.Algorithm) []trace.Line {
	return process.Mapped(a.Properties, func(property *spec.Property) trace.Line {
		if a.Promises(property) {
			return trace.Line{"yes  " + property.Name, property.Doc}
		}
		return trace.Line{"no   " + property.Name, property.Doc}
	})
}

func mistakeLine(m spec.Mistake) trace.Line {
	text := m.Rule + ": " + m.Text
	if m.Harmless {
		text += ". That changes some figures, but breaks nothing"
	}
	return trace.Line{m.Name, text}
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
	return process.Mapped(defs, func(def fact.Def) trace.Line {
		return trace.Line{prefix + def.Name, def.Doc + " [" + def.Type.String() + "]"}
	})
}
