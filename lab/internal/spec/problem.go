// Package spec says what a problem and an algorithm declare to the lab, and what their properties
// and facts may look at. The rest of the core works from these declarations alone.
package spec

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// A Problem is what its algorithms solve.
type Problem struct {
	Name  string // as scenarios write it: "mutex"
	Title string // "mutual exclusion"

	Inputs  []*process.Input
	Outputs []*process.Output
	// Recorder says what the lab records of each process.
	world.Recorder

	Properties []*Property
	Liveness   *Property // what a process that does nothing fails
	Facts      []Fact
	Sweep      []string // the facts that a sweep measures by default, beside the messages

	Algorithms []*Algorithm // in teaching order

	// The rest is optional.

	// Optional properties are judged only where a scenario or a question names them. Each has an Audit.
	Optional []*Property
	// Open adjusts what stands in for a program's own algorithm, which has whatever all of the
	// problem's algorithms share.
	Open func(bare *Algorithm)
	// Exam makes up tests for a program that is judged by the properties alone.
	Exam func() Exam
	// Practice adds to the practice questions about one of its algorithms.
	Practice func(a *Algorithm) Practice
	// Watch makes what follows a timed run for the facts that its Moments cannot give.
	Watch func(r *Run) Watcher
	// Searches are the scenarios that a starter offers to explore, as YAML without "algorithm". They
	// should be small, and still find most mistakes.
	Searches []string
	// Picture makes what draws one view of a run.
	Picture func() Picture
	// ByID says that the processes' ids matter to the outcome, so they are always shown.
	ByID bool
	// Untold refuses a traitor's lie that nobody would hear, because no such message goes to that
	// process. An empty path stands for every message.
	Untold func(c *process.Config, traitor, to process.Ref, path process.Path) *Refusal
}

// A Fact is a result of a run, and how to compute it.
type Fact struct {
	Name  string
	Type  fact.Type
	Doc   string
	Value func(r *Run) any

	// Keys lists the keys of a map by name, so that a misspelt one is refused and not taken for null.
	Keys func(c *process.Config) []string
	// Labels says instead that they are the labels of the script's steps of this input.
	Labels *process.Input

	Named  bool // it is computed only when it is asked for by name
	Quiet  bool // a trace's summary leaves it out
	Either bool // the summary has it even when it is false
	Inner  bool // it looks inside the built-in algorithm, so a program does not have it
}

// Def names and defines the fact.
func (f *Fact) Def() fact.Def { return fact.Def{Name: f.Name, Type: f.Type, Doc: f.Doc} }

// A Catalogue is all the problems that scenarios can name.
type Catalogue struct {
	Problems   []*Problem
	Algorithms []*Algorithm
	Bare       func() []*Algorithm // for each problem, what stands in for a program's own: see BareOf
}

// NewCatalogue lists problems in teaching order. It completes each algorithm with what its problem
// declares, so a problem can be in only one catalogue.
func NewCatalogue(problems ...*Problem) *Catalogue {
	c := &Catalogue{Problems: problems}
	for _, p := range problems {
		for _, a := range p.Algorithms {
			c.Algorithms = append(c.Algorithms, p.Adopt(a))
		}
	}
	return c
}

// AlgorithmNames lists the algorithms by name.
func (c *Catalogue) AlgorithmNames() []string {
	return process.Mapped(c.Algorithms, func(a *Algorithm) string { return a.Name })
}

// ProblemNames lists the problems by name.
func (c *Catalogue) ProblemNames() []string {
	return process.Mapped(c.Problems, func(p *Problem) string { return p.Name })
}

// Adopt makes a an algorithm of the problem, and returns it.
func (p *Problem) Adopt(a *Algorithm) *Algorithm {
	a.Problem = p
	a.Inputs, a.Outputs = slices.Concat(p.Inputs, a.Inputs), slices.Concat(p.Outputs, a.Outputs)
	a.Properties, a.Facts = overlaid(p.Properties, a.Properties), slices.Concat(p.Facts, a.Facts)
	a.Optional = slices.DeleteFunc(slices.Clone(p.Optional), func(q *Property) bool { return slices.Contains(a.Properties, q) })
	if a.Picture == nil {
		a.Picture = p.Picture
	}
	if a.Sweep == nil {
		a.Sweep = p.Sweep
	}
	return a
}

// overlaid adds an algorithm's properties to its problem's. One of the same name takes the other's place.
func overlaid(problems, own []*Property) []*Property {
	all := slices.Clone(problems)
	for _, p := range own {
		if i := slices.IndexFunc(all, func(q *Property) bool { return q.Name == p.Name }); i >= 0 {
			all[i] = p
		} else {
			all = append(all, p)
		}
	}
	return all
}
