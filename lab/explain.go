package lab

import (
	"fmt"
	"io"
	"slices"

	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// Explain writes what a name stands for: an algorithm, a problem or a topic of the lessons, or else
// a rule, property, fact, mistake or key of some algorithms. The error suggests the nearest.
func Explain(w io.Writer, name string, style Style) error {
	if a, err := FindAlgorithm(name); err == nil && !a.IsProblem() {
		return a.Explain(w, style)
	}
	if problem := findProblem(name); problem != nil {
		return render.ExplainProblem(w, problems.Catalogue.BareOf(problem, true), render.Style(style))
	}
	glossary := render.NewGlossary(problems.Catalogue.Algorithms)
	var meant []render.Term
	names := slices.Concat(problems.Catalogue.ProblemNames(), problems.Catalogue.AlgorithmNames())
	for _, term := range glossary.Terms {
		if !slices.Contains(names, term.Name) {
			names = append(names, term.Name)
		}
		if yamldoc.Fold(term.Name) == yamldoc.Fold(name) {
			meant = append(meant, term)
		}
	}
	if meant != nil {
		return glossary.Write(w, meant, render.Style(style))
	}
	fix := problems.Catalogue.Suggest(name, names)
	if lesson, err := FindLesson(name); err == nil {
		fix = fmt.Sprintf("that is a lesson, which `coordlab run %s` explains step by step", lesson.Name())
	}
	return fmt.Errorf("no algorithm, problem, rule, property or fact is called %q\n    %s", name, fix)
}

// ExplainJSON writes the algorithm's rules, properties, assumptions, costs and mistakes as JSON.
func (a Algorithm) ExplainJSON(w io.Writer) error { return render.ExplainJSON(w, a.spec) }

func findProblem(name string) *spec.Problem {
	name = yamldoc.Fold(name)
	for _, problem := range problems.Catalogue.Problems {
		if yamldoc.Fold(problem.Name) == name || yamldoc.Fold(problem.Title) == name {
			return problem
		}
	}
	for _, lesson := range Lessons() {
		if lesson.Topic() == name {
			if s, err := lesson.Load(LoadOptions{}); err == nil {
				return s.spec.Algorithm.Problem
			}
		}
	}
	return nil
}
