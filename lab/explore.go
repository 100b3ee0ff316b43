package lab

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/render"
	"coordlab/lab/yamldoc"
)

// ExploreOptions changes how a scenario is explored.
type ExploreOptions struct {
	// MaxStates makes a search incomplete past this many states. It also bounds the memory, to
	// about 128 MiB and 50 bytes for each state allowed. The default is 20 million.
	MaxStates int
	// NoReduction also tries the orders of steps that can make no difference.
	NoReduction bool
	// Progress, if set, is called now and then with the number of states so far.
	Progress func(states int)
}

// A Verdict is the answer of a search.
type Verdict string

const (
	// Holds means that every run was covered, and each satisfies all the properties checked.
	Holds Verdict = fact.Holds
	// Violated means that some run violates a property, makes a student's program fail, or shows
	// that a program or a named mistake never rests.
	Violated Verdict = fact.Violated
	// Incomplete means that a limit stopped the search before it had an answer.
	Incomplete Verdict = explore.Incomplete
)

// An Exploration is a search that has ended.
type Exploration struct {
	report  *explore.Report
	counter *Counterexample
}

// Explore tries every schedule of the scenario, and the crashes and lies that its "explore" key
// allows. If ctx ends first, the search is incomplete; otherwise its result is the same on every
// machine. The error is for a scenario that cannot be explored.
func (s *Scenario) Explore(ctx context.Context, options ExploreOptions) (*Exploration, error) {
	report, err := examine.Search(ctx, s.spec, explore.Options{Maker: s.maker, NoReduction: options.NoReduction,
		MaxStates: options.MaxStates, Progress: options.Progress})
	if err != nil {
		return nil, err
	}
	e := &Exploration{report: report}
	if c := report.Counterexample; c != nil {
		e.counter = &Counterexample{c, shownFlaw(c.Run, c.Options)}
		if c.Restless {
			e.counter.result.unrest = examine.Looping(s.maker, len(c.Scenario.Repeat))
		}
	}
	return e, nil
}

// Verdict is the answer.
func (e *Exploration) Verdict() Verdict { return Verdict(e.report.Verdict()) }

// States counts the states that the search met in its last pass.
func (e *Exploration) States() int { return e.report.States }

// Live says whether the search met a run that satisfies the problem's liveness property, such as
// ME2, without any crash of its own picking. A program that does nothing has none. If the verdict
// is Holds, false means that there is none.
func (e *Exploration) Live() bool { return e.report.Live }

// Obstacle says why the search is incomplete, and names any variable that keeps growing. It is
// empty for the other verdicts.
func (e *Exploration) Obstacle() string { return e.report.Obstacle() }

// Counterexample is nil unless the verdict is Violated.
func (e *Exploration) Counterexample() *Counterexample { return e.counter }

// Write writes the verdict and what was assumed, as "text" or "json". Text begins with the
// counterexample's trace, to which Summary, FirstStep and LastStep apply. As is not used. For a
// picture, write the Counterexample's Result.
func (e *Exploration) Write(ctx context.Context, w io.Writer, options WriteOptions) error {
	switch cmp.Or(yamldoc.Fold(options.Format), "text") {
	case "text":
		return render.Exploration(ctx, w, e.report, render.Options{Style: render.Style(options.Style),
			Summary: options.Summary, First: options.FirstStep, Last: options.LastStep})
	case "json":
		return render.ExplorationJSON(ctx, w, e.report)
	}
	return fmt.Errorf("a search is written as text or json, not %q", options.Format)
}

// A Counterexample is a run that violates a property, or in which a student's program fails.
type Counterexample struct {
	found  *explore.Counterexample
	result *Result
}

// Property names the property that is violated. It is empty if the program fails instead, and then
// the Result's Failure says how.
func (c *Counterexample) Property() string {
	if c.found.Property == nil {
		return ""
	}
	return c.found.Property.Name
}

// Steps counts the steps of its schedule, leaving out the starts.
func (c *Counterexample) Steps() int { return c.found.Steps }

// Shortest says whether it is known that no counterexample has fewer steps.
func (c *Counterexample) Shortest() bool { return c.found.Shortest }

// Result is the run, which stops where the violation shows.
func (c *Counterexample) Result() *Result { return c.result }

// Scenario is the scenario that replays it, with the same program if there is one.
func (c *Counterexample) Scenario() *Scenario { return c.result.scenario }

// YAML is that scenario as a file.
func (c *Counterexample) YAML() []byte { return slices.Clone(c.found.YAML) }
