package lab

import (
	"fmt"
	"io"

	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// An Algorithm is one of the built-in algorithms, or stands for a program's own in a scenario that
// names a problem. It then has the problem's name.
type Algorithm struct{ spec *spec.Algorithm }

// Algorithms lists the built-in algorithms in teaching order.
func Algorithms() []Algorithm {
	return process.Mapped(problems.Catalogue.Algorithms, func(a *spec.Algorithm) Algorithm { return Algorithm{a} })
}

// Problems lists what stands for a program's own algorithm for each problem, in teaching order.
func Problems() (all []Algorithm) {
	for _, p := range problems.Catalogue.Problems {
		all = append(all, Algorithm{problems.Catalogue.BareOf(p, p.All(func(a *spec.Algorithm) bool { return a.Rounds }))})
	}
	return all
}

// FindAlgorithm finds an algorithm, or else a problem, by its name in scenarios. The error suggests
// the nearest.
func FindAlgorithm(name string) (Algorithm, error) {
	var names []string
	for _, a := range append(Algorithms(), Problems()...) {
		if yamldoc.Fold(a.Name()) == yamldoc.Fold(name) {
			return a, nil
		}
		names = append(names, a.Name())
	}
	return Algorithm{}, fmt.Errorf("no algorithm is called %q\n    %s", name, problems.Catalogue.Suggest(name, names))
}

// Name is what scenarios call the algorithm: "ricart-agrawala".
func (a Algorithm) Name() string { return a.spec.Name }

// Title is what people call it: "Ricart–Agrawala".
func (a Algorithm) Title() string { return a.spec.Title }

// Explain writes the algorithm's rules, assumptions, costs, keys and facts.
func (a Algorithm) Explain(w io.Writer, style Style) error {
	return render.Explain(w, a.spec, render.Style(style))
}

// IsProblem says whether it only stands for a program's own algorithm, so that nothing runs without one.
func (a Algorithm) IsProblem() bool { return a.spec.Bare() }
