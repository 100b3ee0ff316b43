package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
)

var mutexFacts = []measure{
	measured("requests", wholeNumber, "requests to enter the critical section", func(r *Run) any {
		total := 0
		for _, n := range r.requests {
			total += n
		}
		return total
	}),
	measured("entry_order", fact.Of(fact.List, fact.Process), "who entered, in order",
		byEntry(func(r *Run, v visit) any { return r.Names[v.entry.process] })),
	measured("entry_times", fact.Of(fact.List, fact.Int), "the tick of each entry",
		byEntry(func(_ *Run, v visit) any { return v.entry.tick })),
	measured("waiting", fact.Of(fact.Set, fact.Process), "who is still waiting at the end",
		func(r *Run) any { return fact.Names(r.Config, r.waiting().Refs()) }),
	measured("deadlock", fact.Of(fact.Bool), "the run rests with someone waiting, and nothing crashed or was lost",
		func(r *Run) any { return r.deadlocked() }),
	measured("client_delay", fact.Of(fact.List, fact.Int), "ticks from request to entry, for each entry",
		byEntry(func(_ *Run, v visit) any { return v.entry.tick - v.request.tick })),
	measured("sync_delay", fact.Of(fact.List, fact.Int),
		"ticks from an exit to the next entry, for each handover to someone who was waiting",
		func(r *Run) any { return r.syncDelays() }),
	measured("throughput", fact.Of(fact.Number),
		"1 / (mean sync delay + mean hold), in entries a tick; null without a handover", throughput),
	measured("counter", wholeNumber, "a shared counter that each visit reads on entering and writes, plus 1, on leaving",
		func(r *Run) any { return r.counter() }).only(hasCounter),
	measured("lost_updates", wholeNumber, "how many additions to the counter were overwritten",
		func(r *Run) any { return r.countOf(process.Exit) - r.counter() }).only(hasCounter),
}

func hasCounter(a *process.Algorithm) bool { return a.Counter }

func byEntry(value func(r *Run, v visit) any) func(r *Run) any {
	return func(r *Run) any {
		list := []any{}
		for _, v := range r.entries() {
			list = append(list, value(r, v))
		}
		return list
	}
}

func (r *Run) deadlocked() bool {
	return r.Ending == Rested && !r.waiting().Empty() && r.lost == 0 && r.countOf(process.Crash) == 0
}

func (r *Run) syncDelays() []any {
	delays := []any{}
	asked := make([]int, len(r.Records))
	var exit *moment
	for i := range r.moments {
		switch m := &r.moments[i]; {
		case m.is(process.Request):
			asked[m.process] = m.step
		case m.is(process.Exit):
			exit = m
		case m.does(process.DoEnter):
			if exit != nil && asked[m.process] < exit.step {
				delays = append(delays, m.tick-exit.tick)
			}
			exit = nil
		}
	}
	return delays
}

func throughput(r *Run) any {
	delays, entries := r.syncDelays(), r.entries()
	delay, hold := 0, 0
	for _, d := range delays {
		delay += d.(int)
	}
	for _, v := range entries {
		hold += v.entry.hold
	}
	if len(delays) == 0 || delay+hold == 0 {
		return nil
	}
	return 1 / (float64(delay)/float64(len(delays)) + float64(hold)/float64(len(entries)))
}

// A Counter is what the critical section protects.
type Counter struct {
	Value int
	read  map[process.Ref]int
}

// Read is what p does on entering.
func (c *Counter) Read(p process.Ref) int {
	if c.read == nil {
		c.read = map[process.Ref]int{}
	}
	c.read[p] = c.Value
	return c.Value
}

// Write is what p does on leaving. It says whether someone else wrote after p read.
func (c *Counter) Write(p process.Ref) (stale bool) {
	stale = c.Value != c.read[p]
	c.Value = c.read[p] + 1
	return stale
}

func (r *Run) counter() int {
	var c Counter
	for _, m := range r.moments {
		switch {
		case m.does(process.DoEnter):
			c.Read(m.process)
		case m.is(process.Exit):
			c.Write(m.process)
		}
	}
	return c.Value
}

var votingSetFacts = []measure{
	aboutSets("own", fact.Property, "each process is in its own voting set", func(sets []process.Set) any {
		for p, set := range sets {
			if !set.Has(process.Ref(p)) {
				return fact.Violated
			}
		}
		return fact.Holds
	}),
	aboutSets("intersect", fact.Property, "any two voting sets share a process", func(sets []process.Set) any {
		return verdict(SetsIntersect(sets))
	}),
	aboutSets("size", fact.Int, "K, the size of every set; null where they differ", func(sets []process.Set) any {
		sizes := make([]int, len(sets))
		for p, set := range sets {
			sizes[p] = set.Len()
		}
		return common(sizes)
	}),
	aboutSets("load", fact.Int, "M, how many sets each process is in; null where they differ", func(sets []process.Set) any {
		loads := make([]int, len(sets))
		for _, set := range sets {
			for p := range set.All() {
				loads[p]++
			}
		}
		return common(loads)
	}),
}

// SetsIntersect says whether any two of the sets share a process.
func SetsIntersect(sets []process.Set) bool {
	for i, a := range sets {
		if slices.ContainsFunc(sets[:i], func(b process.Set) bool { return !a.Meets(b) }) {
			return false
		}
	}
	return true
}

func aboutSets(name string, kind fact.Kind, doc string, value func(sets []process.Set) any) measure {
	return measured("sets."+name, fact.Of(kind), doc, func(r *Run) any { return value(r.Sets(process.VotingSetsKey)) }).
		only(func(a *process.Algorithm) bool {
			return slices.ContainsFunc(a.Keys, func(k process.Key) bool { return k.Name == process.VotingSetsKey })
		})
}

func common(numbers []int) any {
	if slices.Min(numbers) != slices.Max(numbers) {
		return nil
	}
	return numbers[0]
}
