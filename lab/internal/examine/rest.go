package examine

import (
	"context"
	"fmt"

	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// Rests says whether the algorithm's runs are meant to come to rest.
func Rests(a *spec.Algorithm) bool { return !a.Endless && a.Token == nil && !a.Bare() }

// mustRest says whether a program or a named mistake takes the steps of an algorithm that is meant to rest.
func mustRest(s *scenario.Scenario, maker world.Maker) bool {
	return (maker != nil || s.Mistake != nil) && Rests(s.Algorithm) && !s.Algorithm.EndlessIn(s.Config)
}

// rules is what the built-in algorithm's run of a scenario says about the length of a right one.
type rules struct {
	algorithm      *spec.Algorithm
	rests          bool
	messages, time int        // the facts
	bound          *spec.Cost // or nil
	steps          int        // ample for a right program, and for a wrong one to pass the bound
}

func rulesOf(right *run.Result, exam spec.Exam) rules {
	u := rules{algorithm: right.Algorithm, rests: Rests(right.Algorithm) && right.Ending == spec.Rested, messages: right.Messages(), time: right.Time,
		steps: 3*right.Steps + spareSteps}
	if exam.Bound != nil && right.Finished() {
		bound := exam.Bound(&right.Run.Run)
		u.bound, u.steps = &bound, u.steps+min(2*bound.Messages, mostSteps)
	}
	return u
}

func (u *rules) excess(maker world.Maker, sent int, ending spec.Ending) string {
	count := trace.Count(sent, "message")
	if ending == spec.Limited || ending == spec.Looped {
		count = "message after message"
	}
	bound := *u.bound
	bound.AtMost = false // the sentence says so
	return fmt.Sprintf("The %s sends %s, but the rules send %d at most (%s).", trace.Culprit(maker), count, bound.Messages, bound.Sum())
}

// A tally counts the messages of a run that a bound covers.
type tally struct {
	*rules
	messages int
	passedAt int // the step that passed the bound, or 0
}

func (c *tally) observe(t *world.Taken) error {
	if c.bound == nil {
		return nil
	}
	for _, send := range t.Sends {
		if send.Fate.Left() && !c.algorithm.OfApplication(send.Message.Type()) {
			c.messages++
		}
	}
	if c.passedAt == 0 && c.messages > c.bound.Messages {
		c.passedAt = t.Number
	}
	return nil
}

// An Unrest is a run cut off where it shows that it does not rest: after one turn of its loop, or
// at the message that passes the bound.
type Unrest struct {
	Summary string
	Options run.Options
	Run     *run.Result
}

// Looping tells of a run that repeats some number of steps for ever.
func Looping(maker world.Maker, steps int) string {
	return "The " + trace.Culprit(maker) + " never rests: it repeats " + trace.Count(steps, "step") + " for ever."
}

// unrest looks into a run that was stopped at its limit, which alone proves nothing. It may return nil.
func (u *rules) unrest(ctx context.Context, r *run.Result, options run.Options) (*Unrest, error) {
	sent, loops, again := tally{rules: u}, newLoopFinder(r), options
	again.MaxSteps = min(r.Steps, loops.quiet+max(u.steps, mostSteps))
	again.Observe = func(t *world.Taken) error {
		loops.observe(t)
		return sent.observe(t)
	}
	_, err := run.Run(ctx, r.Scenario, again)
	unrest := &Unrest{Options: options}
	switch loop := loops.found; {
	case err != nil:
		return nil, err
	case loop != nil:
		unrest.Summary, unrest.Options.Loop = Looping(options.Maker, loop.Last-loop.First+1), loop
	case sent.passedAt > 0:
		unrest.Summary = "The " + trace.Culprit(options.Maker) + " does not rest. " + u.excess(options.Maker, 0, spec.Limited)
		unrest.Options.MaxSteps = sent.passedAt
	default:
		return nil, nil
	}
	unrest.Run, err = run.Run(ctx, r.Scenario, unrest.Options)
	return unrest, err
}

// FindUnrest says whether the run of a program or a mistake shows that it never rests, in a scenario
// where the right algorithm does. It returns nil if not.
func FindUnrest(ctx context.Context, r *run.Result, options run.Options) (*Unrest, error) {
	s := r.Scenario
	if !mustRest(s, options.Maker) || r.Ending != spec.Limited && r.Ending != spec.Looped {
		return nil, nil
	}
	// A schedule is written for one program. With early timers or loss, it can keep a right one busy.
	if len(s.Schedule)+len(s.Repeat) > 0 && (r.Hurried || r.Lost > 0) {
		return nil, nil
	}
	free := *s
	free.Mistake, free.Schedule, free.Repeat, free.Until = nil, nil, nil, scenario.Never
	right, err := run.Run(ctx, &free, run.Options{})
	if err != nil {
		return nil, err
	}
	u := rulesOf(right, Of(nil, s.Algorithm).Exam())
	switch {
	case !u.rests:
		return nil, nil
	case r.Ending == spec.Looped:
		return &Unrest{Looping(options.Maker, len(s.Repeat)), options, r}, nil
	case len(s.Schedule) > 0 || len(right.Breaches()) > 0: // the bound may not hold of this run
		u.bound = nil
	}
	return u.unrest(ctx, r, options)
}

// Search explores a scenario. The fair loop of a program or a mistake is a flaw too, if the right
// algorithm has none.
func Search(ctx context.Context, s *scenario.Scenario, options explore.Options) (*explore.Report, error) {
	options.MustRest = mustRest(s, options.Maker)
	report, err := explore.Search(ctx, s, options)
	if err != nil || report.Counterexample == nil || !report.Counterexample.Restless {
		return report, err
	}
	c, builtIn, mended := report.Counterexample, options, *s
	mended.Mistake = nil
	builtIn.Maker, builtIn.MaxSteps, builtIn.Progress = nil, 0, nil
	builtIn.MaxStates = min(2*report.States+searchStates, explore.DefaultStates)
	right, err := explore.Search(ctx, &mended, builtIn)
	if err != nil {
		return nil, err
	}
	// A search that stops at another flaw or a limit has not ruled out a loop, so the run must speak too.
	unrest, err := FindUnrest(ctx, c.Run, c.Options)
	loops := right.Counterexample != nil && len(right.Counterexample.Scenario.Repeat) > 0
	if err != nil || right.Verdict() == fact.Holds || !loops && unrest != nil {
		return report, err
	}
	options.MustRest = false
	return explore.Search(ctx, s, options)
}
