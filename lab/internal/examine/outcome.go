package examine

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
)

// An outcome is a fixed outcome in one scenario, as the built-in algorithm gives it.
type outcome struct {
	spec.Outcome
	name    *check.Name
	value   any
	outputs timeline // if it is fixed at every tick
}

// A timeline has the outputs of a run, by tick. Their order within a tick is a program's own affair.
type timeline map[int][]string

func timelineOf(r *run.Result) timeline {
	all := timeline{}
	for _, m := range r.Moments {
		if m.Output != nil {
			all[m.Tick] = append(all[m.Tick], fmt.Sprint(m.Process, m.Output.Name, m.Args))
		}
	}
	for _, outputs := range all {
		slices.Sort(outputs)
	}
	return all
}

// differences lists the ticks at which two timelines differ. Only there can their facts part.
func (a timeline) differences(b timeline) []int {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(tick int) bool { return slices.Equal(a[tick], b[tick]) })
}

func outcomeOf(s *scenario.Scenario, right *run.Result, fixed spec.Outcome) (outcome, error) {
	name, unknown := check.ParseName(s, fixed.Fact)
	if unknown != nil {
		return outcome{}, unknown
	}
	o := outcome{Outcome: fixed, name: name, value: name.Fact(right.Run).Value}
	if fixed.EveryTick {
		o.outputs = timelineOf(right)
	}
	return o, nil
}

// findOutcomes compares a run with the built-in algorithm's, as far as it went.
func (f *failure) findOutcomes(ctx context.Context, r *run.Result) error {
	for _, o := range f.outcomes {
		differs, err := f.compareTicks(ctx, r, o)
		if err != nil {
			return err
		}
		switch got := o.name.Fact(r.Run).Value; {
		case differs:
		case r.Finished():
			f.compare(o.Fact, scenario.Never, got, o.value)
		case r.Ending == spec.Limited && r.Time > f.rules.time && fact.Format(got) != fact.Format(o.value):
			// A limit proves nothing, but the rules also fix by when the outcome is there.
			if _, err := f.compareAt(ctx, f.rules.time, o); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *failure) compareTicks(ctx context.Context, r *run.Result, o outcome) (differs bool, err error) {
	if !o.EveryTick {
		return false, nil
	}
	for _, tick := range o.outputs.differences(timelineOf(r)) {
		if !r.Finished() && tick >= r.Time {
			break
		}
		if differs, err = f.compareAt(ctx, tick, o); differs || err != nil {
			return differs, err
		}
	}
	return false, nil
}

func (f *failure) compareAt(ctx context.Context, tick int, o outcome) (differs bool, err error) {
	var values [2]any
	for i, options := range []run.Options{f.options, {}} {
		options.Until = &tick
		part, err := run.Run(ctx, f.scenario, options)
		if err != nil {
			return false, err
		}
		values[i] = o.name.Fact(part.Run).Value
	}
	return f.compare(o.Fact, tick, values[0], values[1]), nil
}

// compare notes where a fact differs from the right one. Of a map it tells the first such entry.
func (f *failure) compare(name string, tick int, got, want any) (differs bool) {
	if fact.Format(got) == fact.Format(want) {
		return false
	}
	symptom := Symptom{WrongOutcome, name}
	gotMap, _ := got.(*fact.Map)
	if wantMap, _ := want.(*fact.Map); gotMap != nil && wantMap != nil && slices.Equal(gotMap.Keys, wantMap.Keys) {
		i := 0
		for fact.Format(gotMap.Values[i]) == fact.Format(wantMap.Values[i]) {
			i++
		}
		name, got, want = name+"."+gotMap.Keys[i], gotMap.Values[i], wantMap.Values[i]
	}
	when := "At the end"
	if tick != scenario.Never {
		when = fmt.Sprintf("After tick %d", tick)
	}
	f.found(symptom, fmt.Sprintf("%s, %s is %s, but the rules give %s.", when, name, fact.Format(got), fact.Format(want)),
		map[string]string{name: fact.Format(want)})
	f.findings[len(f.findings)-1].until = tick
	return true
}
