//go:build full

package register

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

func (c criterion) precedes(a, b operation) bool {
	return a.Returned < b.Called && (c == realTime || a.Process == b.Process)
}

// bruteForce follows the definition: it tries every order, with and without each pending operation.
func (c criterion) bruteForce(rest history, held Value) bool {
	if !slices.ContainsFunc(rest, func(o operation) bool { return !o.pending() }) {
		return true
	}
	for i, o := range rest {
		free := !slices.ContainsFunc(rest, func(other operation) bool { return c.precedes(other, o) })
		if free && (o.Write || o.Value == held) && c.bruteForce(slices.Delete(slices.Clone(rest), i, i+1), o.Value) {
			return true
		}
	}
	return false
}

// explains checks an order that a checker gave.
func (c criterion) explains(order, h history) bool {
	held := process.Bottom
	for i, o := range order {
		if !o.Write && o.Value != held || !slices.Contains(h, o) ||
			slices.ContainsFunc(order[i+1:], func(later operation) bool { return later == o || c.precedes(later, o) }) {
			return false
		}
		held = o.Value
	}
	return !slices.ContainsFunc(h, func(o operation) bool { return !o.pending() && !slices.Contains(order, o) })
}

// A clientStep is a call, a return, or both.
type clientStep struct {
	process Ref
	event   process.Event
	actions []process.Action
	soFar   history
}

// randomSteps has crashes, operations that return at once, and half the time values that are written twice.
func randomSteps(g *rand.Rand) (steps []clientStep) {
	n, repeats := 1+g.IntN(4), g.IntN(2) == 0
	var h history
	open, values := make([]*process.Input, n), []Value{process.Bottom}
	for now, length := 1, 4+g.IntN(12); now <= length; now++ {
		s := clientStep{process: Ref(g.IntN(n))}
		p, calls := s.process, open[s.process] == nil || g.IntN(8) == 0
		if calls {
			if s.event = (process.Event{Kind: process.Invoke, Input: readInput}); g.IntN(5) < 2 {
				values = append(values, Value(fmt.Sprint(now)))
				if repeats {
					values[len(values)-1] = []Value{"x", "y", "x", process.Bottom}[g.IntN(4)]
				}
				s.event.Input, s.event.Args = writeInput, Args{values[len(values)-1]}
			}
			open[p], h = s.event.Input, append(h, called(p, s.event.Input, s.event.Args, now))
		}
		if !calls || g.IntN(4) == 0 {
			a := process.Action{Output: writeReturn}
			if open[p] == readInput {
				a = process.Action{Output: readReturn, Args: Args{values[max(0, len(values)-1-g.IntN(5)/2)]}}
			}
			h.finish(p, a.Output, a.Args, now)
			s.actions, open[p] = []process.Action{a}, nil
		}
		s.soFar = slices.Clone(h)
		steps = append(steps, s)
	}
	return steps
}

func TestEveryCheckerAgreesWithBruteForce(t *testing.T) {
	seen := map[[2]bool]int{}
	for seed := range uint64(2000) {
		steps := randomSteps(rand.New(rand.NewPCG(seed, 0)))
		h := steps[len(steps)-1].soFar
		seen[[2]bool{realTime.bruteForce(h, process.Bottom), programOrder.bruteForce(h, process.Bottom)}]++
		for _, c := range []criterion{realTime, programOrder} {
			want, work := c.bruteForce(h, process.Bottom), budget(math.MaxInt)
			if order, found := c.arrange(h, &work); found != want || found && !c.explains(order, h) {
				t.Fatalf("real time %t: arrange gives %v, want %t for %v", c, order, want, h)
			}
			f := c.judge(h)
			if f.result != fact.Verdict(want) || want && !c.explains(f.operations, h) || !want && !c.isLeastConflict(f.operations, h) {
				t.Fatalf("real time %t: the verdict is %v, want %t for %v", c, f, want, h)
			}
			c.checkMonitor(t, steps)
		}
	}
	if min(seen[[2]bool{true, true}], seen[[2]bool{false, true}], seen[[2]bool{false, false}]) < 50 {
		t.Errorf("the histories are too much alike: %v", seen)
	}
}

// isLeastConflict says whether a part of a history has no order, and needs each of its reads for that.
func (c criterion) isLeastConflict(part, h history) bool {
	for i, o := range part {
		if !slices.Contains(h, o) || !o.Write && !c.bruteForce(slices.Delete(slices.Clone(part), i, i+1), process.Bottom) {
			return false
		}
	}
	readers := part.readers()
	hidden := slices.ContainsFunc(h, func(o operation) bool { return o.Write && readers[o.Value] > 0 && !slices.Contains(part, o) })
	return !hidden && !c.bruteForce(part, process.Bottom)
}

// checkMonitor wants the monitor to object at the first step whose history has no order.
func (c criterion) checkMonitor(t *testing.T, steps []clientStep) {
	m, v := &monitor{Criterion: c}, &View{Config: &Config{Names: []string{"a", "b", "c", "d"}}}
	for range v.Names {
		v.Records = append(v.Records, &process.Record{Own: &record{}})
	}
	for _, s := range steps {
		if s.event.Input != nil {
			noteCall(v.Records[s.process], nil)
		}
		objects := m.Step(v, s.process, &s.event, s.actions) != nil
		if objects == c.bruteForce(s.soFar, process.Bottom) {
			t.Fatalf("real time %t: the monitor objects: %t, at %v", c, objects, s.soFar)
		}
		if objects {
			return
		}
	}
}

// crowd has n writes at once, and then two reads that cannot both be right.
func crowd(n int, value func(i int) Value) (h history) {
	for i := range n {
		h = append(h, operation{Ref(i), true, value(i), 1 + i, n + 1 + i})
	}
	return append(h, operation{0, false, value(0), 3 * n, 3 * n}, operation{1, false, value(1), 4 * n, 4 * n})
}

func TestLargeHistories(t *testing.T) {
	if f := realTime.judge(crowd(40, func(i int) Value { return Value(fmt.Sprint(i)) })); f.result != fact.Violated || len(f.operations) != 4 {
		t.Errorf("with values of their own, 40 writes at once give %v", f)
	}
	if f := realTime.judge(crowd(40, func(i int) Value { return Value(fmt.Sprint(i % 2)) })); f.result != fact.Unknown {
		t.Errorf("with two values between them, they give %v", f)
	}
}
