package excerpt

import (
	"context"
	"reflect"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/world"
)

// window is how many steps of a long run are looked at. They end where the fact last changes.
const window = 1000

// A history is a stretch of a run, kept so that its steps can be taken again.
type history struct {
	*run.Result
	name  *check.Name
	first int // the number of steps[0]
	steps []*step
	// settled says that the fact has its final value after the last step that changes it. Otherwise it
	// gets it only from the run's coming to an end.
	settled bool
}

// A step is what one step did.
type step struct {
	world.Choice
	number, cause, slot int
	sends               []world.Send
	actions             []process.Action
	handled             bool // the process saw the event
	idle                bool // afterwards it has no operation that waits for an answer
	changes             bool // the fact

	previous      *step           // of the same process
	before, after process.Process // while it is down, what it has on stable storage
	trials        *trials
}

// at finds a step by its number, or nil if that lies outside the history.
func (h *history) at(number int) *step {
	if i := number - h.first; 0 <= i && i < len(h.steps) {
		return h.steps[i]
	}
	return nil
}

// record takes the run again. A verdict is not followed, since its evidence says where it was settled.
func record(ctx context.Context, r *run.Result, options run.Options, name *check.Name) (h *history, err error) {
	h = &history{name: name, first: 1}
	last := r.Steps
	if last > window {
		if last, err = lastChange(ctx, r, options, name); err != nil {
			return nil, err
		}
		h.first = max(last-window+1, 1)
	}
	follow := name.Type.Kind != fact.Property
	var value any
	if follow {
		value = firstValue(r, options, name)
	}
	latest, fresh := make([]*step, len(r.Names)), r.Scenario.World(options.Maker)
	options.AfterStep = func(t *world.Taken, now *check.Run) {
		if t.Number < h.first-1 || t.Number > last {
			return
		}
		was := value
		if follow {
			value = name.Fact(now).Value
		}
		if t.Number >= h.first {
			s := keep(t, latest[t.Process])
			if s.before == nil && (t.Kind == process.Start || t.Kind == process.Recover) {
				s.before = fresh.Maker(r.Config, t.Process)
			}
			s.changes, latest[t.Process], h.steps = !reflect.DeepEqual(was, value), s, append(h.steps, s)
		}
	}
	if h.Result, err = run.Run(ctx, r.Scenario, options); err != nil {
		return nil, err
	}
	h.settled = follow && reflect.DeepEqual(value, name.Fact(h.Run).Value)
	return h, nil
}

// firstValue is the fact before any step.
func firstValue(r *run.Result, options run.Options, name *check.Name) any {
	w, nodes := r.Scenario.World(options.Maker), make([]*world.Node, len(r.Names))
	for p := range nodes {
		nodes[p] = w.NewNode(process.Ref(p))
	}
	return name.Fact(check.Watch(r.Scenario, nodes, r.Faulty)).Value
}

func keep(t *world.Taken, previous *step) *step {
	s := &step{Choice: t.Choice, number: t.Number, cause: t.Cause, slot: t.Slot, previous: previous,
		sends: slices.Clone(t.Sends), actions: slices.Clone(t.Actions),
		handled: !t.Ignored && !t.Queued && t.Kind != process.Crash, idle: t.Node.Record.Phase != process.Waiting}
	if previous != nil {
		s.before = previous.after
	}
	if s.after = t.Node.Process; s.after == nil {
		s.after = t.Node.Disk
	}
	s.after = inspect.Clone(s.after)
	return s
}

// lastChange finds about where in a long run a fact was decided. It looks only now and then, since a
// look may cost as much as all the steps so far.
func lastChange(ctx context.Context, r *run.Result, options run.Options, name *check.Name) (last int, err error) {
	var seen any
	stride := max(window/2, r.Steps/window)
	if name.Type.Kind != fact.Property {
		seen = firstValue(r, options, name)
		options.AfterStep = func(t *world.Taken, now *check.Run) {
			if t.Number%stride != 0 {
				return
			}
			if value := name.Fact(now).Value; !reflect.DeepEqual(value, seen) {
				seen, last = value, t.Number
			}
		}
	}
	if r, err = run.Run(ctx, r.Scenario, options); err != nil {
		return 0, err
	}
	if v := verdictOn(r, name); v != nil && v.Evidence != nil && v.Evidence.Step > 0 {
		return v.Evidence.Step, nil
	}
	if last == 0 || !reflect.DeepEqual(name.Fact(r.Run).Value, seen) {
		return r.Steps, nil
	}
	return last, nil
}

// verdictOn is nil for a fact that is no property.
func verdictOn(r *run.Result, name *check.Name) *check.Verdict {
	if name.Type.Kind != fact.Property {
		return nil
	}
	all := r.Verdicts()
	if i := slices.IndexFunc(all, func(v check.Verdict) bool { return v.Name == name.Timeless() }); i >= 0 {
		return &all[i]
	}
	return nil
}
