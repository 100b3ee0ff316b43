package lab

import (
	"context"
	"fmt"

	"coordlab/lab/internal/diagnose"
	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
	"coordlab/lab/yamldoc"
)

// RunOptions changes how a scenario is run.
type RunOptions struct {
	// MaxSteps stops a run that does not rest. The default grows with the size of the scenario.
	MaxSteps int
}

// A Result is a run that has ended. It is for one goroutine at a time.
type Result struct {
	scenario *Scenario
	run      render.Replay
	unrest   string           // how a program or a mistake was shown never to rest
	trials   []diagnose.Trial // the same program's other runs, if an examination made this one
}

// Run runs the scenario. The error is that of ctx, or a step of the schedule that is not possible.
func (s *Scenario) Run(ctx context.Context, options RunOptions) (*Result, error) {
	r, err := s.runWith(ctx, run.Options{MaxSteps: options.MaxSteps})
	if err != nil {
		return nil, err
	}
	// The endless run of a program or a mistake is cut short, at the point where it is seen to be endless.
	found, err := examine.FindUnrest(ctx, r.run.Result, r.run.Options)
	if found != nil {
		r.run, r.unrest = render.Replay{Result: found.Run, Options: found.Options}, found.Summary
	}
	return r, err
}

func (s *Scenario) runWith(ctx context.Context, options run.Options) (*Result, error) {
	options.Maker = s.maker
	ended, err := run.Run(ctx, s.spec, options)
	if err != nil {
		return nil, err
	}
	return &Result{scenario: s, run: render.Replay{Result: ended, Options: options}}, nil
}

// shownFlaw is the run that a search or an examination wrote to show a flaw.
func shownFlaw(ended *run.Result, options run.Options) *Result {
	s := &Scenario{spec: ended.Scenario, maker: options.Maker}
	for _, expected := range s.spec.Expect {
		s.addExpectation(expected, &yamldoc.Errors{}) // the lab wrote it, so it is no mistake
	}
	return &Result{scenario: s, run: render.Replay{Result: ended, Options: options}}
}

// Steps counts the steps that the run took.
func (r *Result) Steps() int { return r.run.Steps }

// Limited says whether the step limit stopped the run.
func (r *Result) Limited() bool { return r.run.Ending == spec.Limited }

// Failure says how a student's program stopped the run, or that a program or a named mistake never
// rests where the right algorithm does. Otherwise it is nil.
func (r *Result) Failure() error {
	if r.unrest != "" {
		return fmt.Errorf("%s\n    the right algorithm comes to rest here: look for a message that is always passed on,\n"+
			"    or a timer that is always set again", r.unrest)
	}
	if r.run.Failure == nil {
		return nil
	}
	return fmt.Errorf("%s\n%w", trace.Ending(r.run.Result), r.run.Failure.Err)
}
