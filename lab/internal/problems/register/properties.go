package register

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var (
	linearizable = realTime.property("linearizable",
		"some order of the operations keeps real time, and has each read return the latest write")
	sequentiallyConsistent = programOrder.property("sequentially_consistent",
		"some order of the operations keeps each process's own order, and has each read return the latest write")
)

var termination = spec.Property{
	Name:  "termination",
	Doc:   "every operation returns, unless its own process crashes",
	Order: true,
	Unmet: func(v *View) *Evidence {
		return Blame(v, v.Waiting(), "%v for ever for an operation to return", "waits", "wait")
	},
	Settled: allReturned,
}

func allReturned(r *Run) bool { return !r.ToCome && r.Waiting().Empty() }

func (c criterion) property(name, doc string) spec.Property {
	return spec.Property{
		Name: name, Doc: doc,
		Monitor: func(*Config) spec.Monitor { return &monitor{Criterion: c} },
		// The monitor takes no notice of any other step.
		Hides: func(e *process.Event, actions []process.Action) bool {
			return e.Kind == process.Invoke || slices.ContainsFunc(actions, func(a process.Action) bool { return returns(a.Output) })
		},
		Audit:   c.audit,
		Settled: allReturned,
	}
}

// A monitor keeps the history of a search's run, in a form that is the same for all runs that the
// criterion cannot tell apart: sorted by process, and with a clock that ticks only where it must.
type monitor struct {
	Criterion criterion
	History   history
}

func (m *monitor) Step(v *View, p Ref, e *process.Event, actions []process.Action) *Evidence {
	end, calls := 0, 0
	for ; end < len(m.History) && m.History[end].Process <= p; end++ {
		if m.History[end].Process == p {
			calls++
		}
	}
	if calls < recordOf(v.Records[p]).Calls {
		lastCall, lastReturn := m.latest(p)
		m.History = slices.Insert(m.History, end, called(p, e.Input, e.Args, max(lastCall, lastReturn+1)))
	}
	for _, a := range actions {
		if !returns(a.Output) {
			continue
		}
		lastCall, _ := m.latest(p)
		if m.History.finish(p, a.Output, a.Args, lastCall); a.Output == readReturn {
			unlimited := budget(math.MaxInt)
			if _, found := m.Criterion.arrange(m.History, &unlimited); !found {
				return v.Evidence([]Ref{p}, "no order explains that %v reads %v", p, a.Args.Value(0))
			}
		}
	}
	return nil
}

// latest gives the times of the last call and the last return that p's operations are ordered against.
func (m *monitor) latest(p Ref) (call, ret int) {
	for _, o := range m.History {
		if m.Criterion == realTime || o.Process == p {
			if call = max(call, o.Called); !o.pending() {
				ret = max(ret, o.Returned)
			}
		}
	}
	return call, ret
}

// mostTold is how many operations a verdict names.
const mostTold = 20

func (c criterion) audit(r *Run) *Evidence {
	h := historyOf(r)
	f := c.judge(h)
	told, more := f.operations[:min(len(f.operations), mostTold)], []string{}
	if len(told) < len(f.operations) {
		more = append(more, fmt.Sprintf("and %d more", len(f.operations)-len(told)))
	}
	var lines []string
	switch {
	case f.result == fact.Violated:
		return c.evidence(r.Config, f.operations, told, more)
	case len(h) > maxOperations:
		lines = []string{fmt.Sprintf("the history has %d operations, and the limit for a check is %d", len(h), maxOperations)}
	case f.result == fact.Unknown:
		lines = []string{"the history has too many orders to try; give each write a value of its own, or let fewer operations overlap"}
	case len(told) == 0:
		return nil
	default:
		lines = Mapped(told, func(o operation) string { return r.Name(o.Process) + " " + o.words() })
		lines[0] = "this order explains the history: " + lines[0]
	}
	return &Evidence{Result: f.result, Text: strings.Join(append(lines, more...), ", ")}
}

func (c criterion) evidence(config *Config, conflict, told history, more []string) *Evidence {
	last := conflict.lastRead()
	if len(conflict) == 1 {
		return &Evidence{Step: last.Returned, Processes: []Ref{last.Process},
			Text: config.Format("%v reads %v, which nobody has written", last.Process, last.Value)}
	}
	e, kept := &Evidence{Step: last.Returned}, "each process's own order"
	if c == realTime {
		kept = "real time"
	}
	lines := []string{"no order that keeps " + kept + " explains these:"}
	for _, o := range told {
		when := fmt.Sprintf("from step %d to %d", o.Called, o.Returned)
		if o.pending() {
			when = fmt.Sprintf("from step %d on", o.Called)
		} else if e.Cites = append(e.Cites, o.Returned); o.Called == o.Returned {
			when = fmt.Sprintf("in step %d", o.Called)
		}
		e.Cites, lines = append(e.Cites, o.Called), append(lines, config.Name(o.Process)+" "+o.words()+", "+when)
		if !slices.Contains(e.Processes, o.Process) {
			e.Processes = append(e.Processes, o.Process)
		}
	}
	e.Text = strings.Join(append(lines, more...), "\n")
	return e
}
