package excerpt

import (
	"reflect"
	"slices"
	"sync"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// No algorithm says which variables a rule reads. So a step is taken again with one variable put back
// to an earlier value: if some part of its result then differs, that part depends on the variable.

// A part is what matters of a step's result.
type part struct {
	kind  partKind
	index int // of the variable, or among the sends
}

type partKind uint8

const (
	itself   partKind = iota // only that the step happened
	variable                 // the value that it left in one
	sending                  // that one message was sent
	content                  // that, and what the message says
	outputs                  // what it told the application, and why
	whole                    // all that it sent, did and gave as its reasons
)

// A result is what a step gives when it is taken again. It is nil if the handler could not cope.
type result struct {
	state process.Process
	process.Effects
}

// trials are the results of one step, as it was and with each thing changed.
type trials struct {
	real      *result
	blank     *result     // with all of the message's fields zero
	variables [][]*result // by variable
}

var fieldsByType sync.Map

// fieldsOf lists a built-in process's variables, shown or not. A program has none that can be put back.
func fieldsOf(p process.Process) []reflect.StructField {
	if _, program := p.(process.Proxy); program || p == nil {
		return nil
	}
	t := reflect.TypeOf(p).Elem()
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]reflect.StructField)
	}
	fields := slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool {
		return f.Anonymous && f.Type.Kind() == reflect.Struct || !f.IsExported() || f.Tag.Get("state") == "-"
	})
	fieldsByType.Store(t, fields)
	return fields
}

func field(p process.Process, i int) reflect.Value {
	return reflect.ValueOf(p).Elem().FieldByIndex(fieldsOf(p)[i].Index)
}

func sameField(a, b process.Process, i int) bool {
	x, y := field(a, i), field(b, i)
	if x.CanInt() || x.Kind() == reflect.String || x.Kind() == reflect.Bool {
		return x.Equal(y)
	}
	return inspect.Equal(x.Interface(), y.Interface())
}

// writes says whether the step changed a variable.
func (s *step) writes(i int) bool {
	return s.before != nil && s.after != nil && !sameField(s.before, s.after, i)
}

// writer finds the last step before s that changed a variable, since the process last lost its state.
func (s *step) writer(i int) *step {
	for w := s.previous; w != nil && w.after != nil; w = w.previous {
		if w.writes(i) {
			return w
		}
	}
	return nil
}

// begins says whether the process had no running state before this step.
func (s *step) begins() bool {
	return s.before == nil || s.Kind == process.Start || s.Kind == process.Recover
}

// origin is the process as it was when it last started, or when the history begins.
func (s *step) origin() process.Process {
	for s.previous != nil && !s.previous.begins() {
		s = s.previous
	}
	return s.before
}

func (h *history) retake(s *step, e process.Event, state process.Process) (r *result) {
	defer func() { _ = recover() }() // no run reaches this state, so a handler may index past an end
	env := process.Env{Config: h.Config, Self: s.Process, Explain: true}
	e.Handle(state, &env)
	return &result{state, env.Effects}
}

func (h *history) try(s *step) *trials {
	if s.trials != nil {
		return s.trials
	}
	t := &trials{real: h.retake(s, s.Event, inspect.Clone(s.before))}
	if s.Kind == process.Deliver {
		e := s.Event
		e.Message = reflect.Zero(reflect.TypeOf(e.Message)).Interface().(process.Message)
		t.blank = h.retake(s, e, inspect.Clone(s.before))
	}
	origin := s.origin()
	for i := range fieldsOf(s.before) {
		var results []*result
		// Only values that it had while it ran are tried. From any other, a rule may take for ever.
		if w := s.writer(i); w != nil && !w.begins() && !s.begins() {
			for n, earlier := range []process.Process{w.before, origin} {
				if n == 0 || !sameField(origin, w.before, i) && !sameField(origin, s.before, i) {
					results = append(results, h.retake(s, s.Event, withField(s.before, earlier, i)))
				}
			}
		}
		t.variables = append(t.variables, results)
	}
	s.trials = t
	return t
}

// withField copies a process, with one variable taken from another.
func withField(p, from process.Process, i int) process.Process {
	mixed := reflect.New(reflect.TypeOf(p).Elem())
	mixed.Elem().Set(reflect.ValueOf(p).Elem())
	twin := mixed.Interface().(process.Process)
	field(twin, i).Set(field(from, i))
	return inspect.Clone(twin)
}

// differs says whether a part of the step's result is another in a trial.
func (t *trials) differs(s *step, of part, r *result) bool {
	if t.real == nil || r == nil {
		return of.kind != itself
	}
	switch of.kind {
	case variable:
		return !sameField(t.real.state, r.state, of.index)
	case sending, content:
		return !inspect.Equal(t.real.sent(s, of), r.sent(s, of))
	case outputs:
		return !sameOutputs(t.real, r)
	case whole:
		return !sameOutputs(t.real, r) || !inspect.Equal(t.real.Sends, r.Sends) || !inspect.Equal(t.real.Attached, r.Attached)
	}
	return false
}

// sent lists the messages that have the type and receiver of one that the step sent, or only their types.
func (r *result) sent(s *step, of part) (all []any) {
	send := s.sends[of.index]
	if send.Message.Type() == process.AppType && of.kind == content {
		return []any{r.Attached}
	}
	for _, m := range r.Sends {
		switch {
		case m.To != send.To || m.Message.Type() != send.Message.Type():
		case of.kind == content:
			all = append(all, m.Message)
		default:
			all = append(all, m.Message.Type())
		}
	}
	return all
}

func sameOutputs(a, b *result) bool {
	sameReasons := slices.EqualFunc(a.Reasons, b.Reasons, func(x, y process.Reason) bool { return x.Text == y.Text })
	return sameReasons && slices.EqualFunc(a.Actions, b.Actions, func(x, y process.Action) bool {
		return x.Verb == y.Verb && x.Output == y.Output && x.Timer == y.Timer && x.After == y.After && inspect.Equal(x.Args, y.Args)
	})
}
