package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// A Counter is what the critical section protects, in the algorithms that show it.
type Counter struct {
	Value int
	read  map[Ref]int
}

// Read is what p does on entering.
func (c *Counter) Read(p Ref) int {
	if c.read == nil {
		c.read = map[Ref]int{}
	}
	c.read[p] = c.Value
	return c.Value
}

// Write is what p does on leaving. It says whether someone else wrote after p read.
func (c *Counter) Write(p Ref) (stale bool) {
	stale = c.Value != c.read[p]
	c.Value = c.read[p] + 1
	return stale
}

var counterFacts = []spec.Fact{
	{Name: "counter", Type: WholeNumber, Doc: "a shared counter that each visit reads on entering and writes, plus 1, on leaving",
		Value: func(r *Run) any { return finalCount(r) }},
	{Name: "lost_updates", Type: WholeNumber, Doc: "how many additions to the counter were overwritten",
		Value: func(r *Run) any { return Times(r, Exit) - finalCount(r) }},
}

func finalCount(r *Run) int {
	var c Counter
	for _, m := range r.Moments {
		if m.Output == Entry {
			c.Read(m.Process)
		} else if m.Input == Exit {
			c.Write(m.Process)
		}
	}
	return c.Value
}

// showCounter tells a trace of each read and write.
func showCounter(c *Config) func(t *world.Taken) []spec.Act {
	var counter Counter
	return func(t *world.Taken) (acts []spec.Act) {
		if t.Input == Exit && !t.Ignored {
			stale := counter.Write(t.Process)
			if acts = append(acts, spec.Act{Text: c.Format("writes counter = %v", counter.Value)}); stale {
				acts[0].Remark = "an update is LOST: another wrote after it read"
			}
		}
		if t.Does(Entry) {
			acts = append(acts, spec.Act{Text: c.Format("reads counter = %v", counter.Read(t.Process))})
		}
		return acts
	}
}
