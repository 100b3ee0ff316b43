package lab

import (
	"context"
	"fmt"
	"io"

	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/run"
)

// A Stepper lets its user be the adversary, and make each choice that Explore would try. It is for
// one goroutine at a time.
type Stepper struct {
	scenario *Scenario
	stepper  *explore.Stepper
	written  int // the steps of the run that Write has shown
}

// StepperOptions changes what a Stepper offers.
type StepperOptions struct {
	// Free lets its user lose or copy any message, and crash or recover any process, however often.
	Free bool
}

// Stepper returns a stepper at the beginning of the scenario. The error is for a scenario that
// cannot be explored.
func (s *Scenario) Stepper() (*Stepper, error) { return s.StepperWith(StepperOptions{}) }

// StepperWith is Stepper with options.
func (s *Scenario) StepperWith(options StepperOptions) (*Stepper, error) {
	stepper, err := explore.NewStepper(s.spec, s.maker, options.Free)
	if err != nil {
		return nil, err
	}
	return &Stepper{scenario: s, stepper: stepper}, nil
}

// Choices describes each thing that can happen next. There is none once the run has ended.
func (st *Stepper) Choices() (all []string) {
	for _, next := range st.stepper.Choices() {
		all = append(all, next.Text)
	}
	return all
}

// Take makes a choice by its number, counting from 1.
func (st *Stepper) Take(number int) error {
	switch n := len(st.Choices()); {
	case n == 0:
		return fmt.Errorf("there is no choice %d: the run has ended", number)
	case number < 1 || number > n:
		return fmt.Errorf("there is no choice %d: the last is %d", number, n)
	}
	st.stepper.Take(number - 1)
	return nil
}

// Undo takes the last choice back, and says whether there was one.
func (st *Stepper) Undo() bool { return st.stepper.Undo() }

// YAML returns a scenario whose schedule is the steps so far.
func (st *Stepper) YAML() ([]byte, error) {
	text, _, err := st.stepper.Replay()
	return text, err
}

// Result returns the run so far.
func (st *Stepper) Result(ctx context.Context) (*Result, error) {
	_, spec, err := st.stepper.Replay()
	if err != nil {
		return nil, err
	}
	replay := &Scenario{spec: spec, maker: st.scenario.maker}
	return replay.runWith(ctx, run.Options{OnlySchedule: true})
}

// Write writes the steps taken since the last Write, with their reasons, then each process's
// state, the verdicts if the run has ended, and the choices by number.
func (st *Stepper) Write(ctx context.Context, w io.Writer, style Style) error {
	result, err := st.Result(ctx)
	if err != nil {
		return err
	}
	options := render.Options{Style: render.Style(style), First: st.written + 1}
	if st.written = 0; st.stepper.Begun() {
		st.written = result.Steps()
	}
	return render.Position(ctx, w, st.stepper, result.run, options)
}
