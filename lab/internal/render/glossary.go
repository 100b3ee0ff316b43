package render

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// A Term is a name that a student meets in traces and scenarios, in one of its meanings.
type Term struct {
	Name string
	kind string // such as "a rule"
	text string
}

// A Glossary has the rules, properties, facts, mistakes and keys of some algorithms.
type Glossary struct {
	Terms []Term
	// with lists the algorithms that have a term, and without, for a property, those that do not guarantee it.
	with, without map[Term][]string
}

// NewGlossary lists each meaning of a name once, however many algorithms share it.
func NewGlossary(algorithms []*spec.Algorithm) *Glossary {
	g := &Glossary{with: map[Term][]string{}, without: map[Term][]string{}}
	for _, a := range algorithms {
		for _, r := range a.Rules {
			g.add(Term{r.ID, "a rule", r.Text}, a, true)
		}
		for _, p := range a.Properties {
			g.add(Term{p.Name, "a property of " + a.Problem.Title, p.Doc}, a, a.Promises(p))
		}
		reported, named, _ := check.Defs(a)
		for _, row := range definitions("", slices.Concat(reported, named)) {
			if !slices.ContainsFunc(a.Properties, func(p *spec.Property) bool { return p.Name == row.Label }) {
				g.add(Term{row.Label, "a fact", row.Text}, a, true)
			}
		}
		for _, m := range a.Mistakes {
			g.add(Term{m.Name, "a mistake", mistakeLine(m).Text}, a, true)
		}
		for _, row := range keys(a) {
			g.add(Term{row.Label, "a scenario key", row.Text}, a, true)
		}
	}
	return g
}

func (g *Glossary) add(t Term, a *spec.Algorithm, kept bool) {
	if g.with[t] == nil && g.without[t] == nil {
		g.Terms = append(g.Terms, t)
	}
	if kept {
		g.with[t] = append(g.with[t], a.Name)
	} else {
		g.without[t] = append(g.without[t], a.Name)
	}
}

// Write writes what some terms mean, and which algorithms have them.
func (g *Glossary) Write(w io.Writer, terms []Term, style Style) error {
	p := newPage(w, style)
	for i, t := range terms {
		if i > 0 {
			p.line()
		}
		p.banner(t.Name, t.kind)
		p.paragraph(2, plain, t.text)
		p.line()
		rows := []trace.Line{{"in", strings.Join(g.with[t], ", ")}}
		if g.without[t] != nil {
			rows = []trace.Line{{"guaranteed by", cmp.Or(rows[0].Text, "none")}, {"but not by", strings.Join(g.without[t], ", ")}}
		}
		p.table(2, rows)
	}
	return p.out.Flush()
}

// ExplainProblem writes what a problem asks for, its algorithms, and what a scenario for one's own may say.
func ExplainProblem(w io.Writer, bare *spec.Algorithm, style Style) error {
	p, problem := newPage(w, style), bare.Problem
	p.banner(problem.Title, "a problem")
	p.section("Properties", process.Mapped(problem.Properties, func(p *spec.Property) trace.Line { return trace.Line{p.Name, p.Doc} }))
	p.section("A script says", process.Mapped(problem.Inputs, func(in *process.Input) trace.Line { return trace.Line{in.Name, in.Doc} }))
	p.section("Algorithms", process.Mapped(problem.Algorithms, func(a *spec.Algorithm) trace.Line { return trace.Line{a.Name, a.Title} }))
	p.section("Keys for your own algorithm, after problem: "+problem.Name, keys(bare))
	reported, _, _ := check.Defs(bare)
	p.section("Facts", definitions("", slices.DeleteFunc(reported, func(d fact.Def) bool { return d.Type.Kind == fact.Property })))
	return p.out.Flush()
}
