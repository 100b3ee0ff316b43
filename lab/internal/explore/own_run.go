package explore

import (
	"context"
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// ownRunSteps is as far as a proof is compared with the scenario's own timed run.
const ownRunSteps = 100_000

// ownRun runs the scenario as "coordlab run" would, and lists the checked properties that it violates.
func (r *Report) ownRun(ctx context.Context) (result *run.Result, violated []*spec.Property) {
	result, err := run.Run(ctx, r.Scenario, run.Options{Maker: r.maker, MaxSteps: ownRunSteps})
	if err != nil {
		return nil, nil // a schedule that is impossible has no run to contradict
	}
	for _, v := range result.Verdicts() {
		if v.Result == fact.Violated && slices.Contains(r.Checked, v.Property) {
			violated = append(violated, v.Property)
		}
	}
	return result, violated
}

// hastyTimers returns the scenario's own run, if it keeps the algorithm's assumptions and fails even
// so. A search takes every timeout to be long enough, but a program chooses its own.
func (r *Report) hastyTimers(ctx context.Context) (*Counterexample, error) {
	result, violated := r.ownRun(ctx)
	if len(violated) == 0 || len(result.Breaches()) > 0 {
		return nil, nil
	}
	c := &Counterexample{Property: violated[0], Timed: true, Options: run.Options{Maker: r.maker, MaxSteps: ownRunSteps}}
	var err error
	c.YAML = r.Scenario.Expecting(map[string]string{c.Property.Name: fact.Violated})
	if c.Scenario, err = readBack(r.Scenario, c.YAML); err != nil {
		return nil, err
	}
	counting := c.Options
	counting.Observe = func(t *world.Taken) error {
		if t.Kind != process.Start {
			c.Steps++
		}
		return nil
	}
	c.Run, err = run.Run(context.WithoutCancel(ctx), c.Scenario, counting)
	return c, err
}

// Caveats are for a proof that says less than it seems to. There are usually none.
func (r *Report) Caveats(ctx context.Context) (all []string) {
	s := r.Scenario
	if s.Explore.Traitors > 0 && len(s.Explore.Values) < 2 {
		all = append(all, "The traitors have only one value to tell. To let them contradict it, list two under explore.values.")
	}
	for _, b := range r.idleBounds {
		all = append(all, "No run had a use for explore."+b.Name+" ("+b.Doc+"). Check the bounds against how the processes start.")
	}
	if _, violated := r.ownRun(ctx); len(violated) > 0 {
		all = append(all, contradiction(s, violated))
	}
	return all
}

func contradiction(s *scenario.Scenario, violated []*spec.Property) string {
	names := process.Joined(violated, " and ", func(p *spec.Property) string { return p.Name })
	text := "The scenario's own run violates " + names + ", because it does not keep to the assumptions below."
	switch {
	case len(s.Schedule)+len(s.Repeat) > 0:
		text += " A search leaves out its schedule: to try crashes, lies or early timers, list them under \"explore\"."
	case s.Algorithm.Timers && !s.Explore.Asynchronous:
		text += " To search runs in which a timer fires too soon, add \"explore: {timing: asynchronous}\"."
	}
	return text
}
