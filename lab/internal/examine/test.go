package examine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// Limits on one test. A candidate that meets one has not failed by that alone.
const (
	searchStates = 20_000
	searchSteps  = 500 // different steps, each of which is a question to a program

	spareSteps = 300   // that a timed run may take beyond a multiple of the built-in algorithm's
	mostSteps  = 5_000 // that it may take beyond that, to pass the bound on messages
)

// A test is one scenario, and what is required in it.
type test struct {
	spec.Generator
	of       *Examination
	draft    spec.Draft
	scenario *scenario.Scenario

	within   bool     // the built-in algorithm's run keeps its assumptions
	required []string // properties
	outcomes []outcome
	rules    rules
}

func (e *Examination) newTest(ctx context.Context, g spec.Generator, draft spec.Draft) (*test, error) {
	t := &test{Generator: g, of: e, draft: draft, within: true, required: e.demanded(g)}
	if g.Search {
		draft = maps.Clone(draft)
		setCheck(draft, t.required)
	}
	var err error
	if t.scenario, err = e.Read(draft); err != nil {
		return nil, err
	}
	if t.rules.steps = mostSteps; g.Search || e.Algorithm.Bare() {
		return t, nil
	}
	return t, t.consult(ctx)
}

// setCheck has a draft list some properties under "explore".
func setCheck(draft spec.Draft, properties []string) {
	given, _ := draft["explore"].(spec.Draft) // other drafts may share it
	bounds := spec.Draft{}
	maps.Copy(bounds, given)
	bounds["check"], draft["explore"] = properties, bounds
}

// consult runs the built-in algorithm. Nothing is required that it does not do itself.
func (t *test) consult(ctx context.Context) error {
	right, err := run.Run(ctx, t.scenario, run.Options{})
	if err != nil {
		return err
	}
	t.within, t.rules = len(right.Breaches()) == 0, rulesOf(right, t.of.exam)
	t.required = slices.DeleteFunc(t.required, func(name string) bool {
		return !t.within && !slices.Contains(t.Demands, name) ||
			slices.ContainsFunc(right.Verdicts(), func(v check.Verdict) bool { return v.Name == name && v.Result == fact.Violated })
	})
	for _, fixed := range slices.Concat(t.of.exam.Fixed, t.Fixed) {
		o, err := outcomeOf(t.scenario, right, fixed)
		if err != nil {
			return err
		}
		t.outcomes = append(t.outcomes, o)
	}
	return nil
}

// try returns a failure, or nil. effort is about how many steps that took.
func (t *test) try(ctx context.Context, candidate Candidate) (failed *failure, effort int, err error) {
	failed = &failure{test: t, replay: t.scenario, options: run.Options{Maker: candidate(t.scenario), MaxSteps: t.rules.steps}}
	if t.Search {
		effort, err = searchSteps, failed.search(ctx)
	} else {
		effort, err = failed.run(ctx)
	}
	switch {
	case ctx.Err() != nil: // which may be what failed the step
		return nil, effort, ctx.Err()
	case err != nil || len(failed.findings) == 0:
		return nil, effort, err
	}
	return failed, effort, nil
}

func (f *failure) run(ctx context.Context) (effort int, err error) {
	sent, counting := tally{rules: &f.rules}, f.options
	counting.Observe = sent.observe
	r, err := run.Run(ctx, f.scenario, counting)
	if err != nil {
		return 0, err
	}
	effort = r.Steps
	var unrest *Unrest
	if r.Ending == spec.Limited {
		if unrest, err = f.rules.unrest(ctx, r, f.options); err != nil {
			return effort, err
		}
	}
	if unrest != nil {
		r, f.options = unrest.Run, unrest.Options
	}
	f.steps = r.Steps

	// A program's own pace can take it outside the assumptions, as when it announces and then crashes.
	judged := !f.within || len(r.Breaches()) == 0
	if judged {
		f.findViolations(r)
	}
	f.findStepFailure(r)
	if unrest != nil && f.rules.rests {
		f.found(Symptom{Kind: NeverRests}, unrest.Summary, nil)
	}
	if judged {
		err = f.findOutcomes(ctx, r)
	}
	if sent.passedAt > 0 {
		f.found(Symptom{Kind: TooManyMessages}, f.rules.excess(f.options.Maker, sent.messages, r.Ending), map[string]string{"messages": fmt.Sprint(f.rules.messages)})
	}
	return effort, err
}

func (f *failure) found(s Symptom, summary string, expect map[string]string) {
	f.findings = append(f.findings, finding{s, summary, expect, scenario.Never})
}

func (f *failure) findViolations(r *run.Result) {
	for _, v := range r.Verdicts() {
		if v.Result == fact.Violated && slices.Contains(f.required, v.Name) {
			evidence := strings.NewReplacer(":\n", ": ", "\n", "; ").Replace(v.Evidence.Text)
			f.found(Symptom{BreaksProperty, v.Name}, v.Name+" is violated: "+evidence+".", map[string]string{v.Name: fact.Holds})
		}
	}
}

func (f *failure) findStepFailure(r *run.Result) {
	if r.Failure == nil {
		return
	}
	event := r.Failure.Choice.Event
	name := event.Verb()
	if event.Kind == process.Deliver {
		name = event.Message.Type()
	}
	f.err = r.Failure.Err
	f.found(Symptom{FailsStep, name}, trace.Ending(r), nil)
}

func (f *failure) search(ctx context.Context) error {
	options := explore.Options{Maker: f.options.Maker, MaxStates: searchStates, MaxSteps: searchSteps}
	report, err := Search(ctx, f.scenario, options)
	if err != nil || report.Counterexample == nil {
		return err
	}
	c := report.Counterexample
	if c.Property != nil && !f.of.Algorithm.Bare() {
		// Other rules, or a shrunk scenario, may have flaws that are not the candidate's.
		options.Maker, options.MaxSteps = nil, 0
		if right, err := explore.Search(ctx, f.scenario, options); err != nil || right.Counterexample != nil || len(c.Run.Breaches()) > 0 {
			return err
		}
	}
	f.replay, f.options, f.steps = c.Scenario, c.Options, c.Run.Steps
	f.findViolations(c.Run)
	f.findStepFailure(c.Run)
	if c.Restless {
		f.found(Symptom{Kind: NeverRests}, Looping(f.options.Maker, len(c.Scenario.Repeat)), nil)
	}
	return nil
}
