package check

import (
	"iter"
	"math"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// causes keeps eight bytes for each step, which is enough to follow happened-before afterwards.
type causes struct {
	chunks [][]cause // growing in chunks never copies
}

type cause struct {
	sentBy  int32 // the step whose message this one received, or 0
	process uint16
	grant   bool // the message gave leave to enter
}

const chunkSize = 1 << 10

func (c *causes) add(t *world.Taken, permission *process.Permission) {
	if (t.Number-1)%chunkSize == 0 {
		c.chunks = append(c.chunks, make([]cause, 0, chunkSize))
	}
	step := cause{process: uint16(t.Process)}
	if t.Kind == process.Deliver && !t.Ignored {
		step.sentBy = int32(t.Cause)
		step.grant = permission != nil && t.Message.Type() == permission.Grant
	}
	last := &c.chunks[len(c.chunks)-1]
	*last = append(*last, step)
}

func (c *causes) at(number int) cause { return c.chunks[(number-1)/chunkSize][(number-1)%chunkSize] }

func (c *causes) all() iter.Seq2[int, cause] {
	return func(yield func(int, cause) bool) {
		for i, chunk := range c.chunks {
			for j, step := range chunk {
				if !yield(i*chunkSize+j+1, step) {
					return
				}
			}
		}
	}
}

// overtaken checks ME3 without vector clocks. Of all the requests that happened before a step,
// only the one that is served last matters, so one pass carries that along each message.
func overtaken(r *Run) *Evidence {
	visits := r.visits()
	served := make([]int, len(visits)+1) // by visit, from 1: the step of its entry
	for i, v := range visits {
		switch {
		case r.Faulty.Has(v.request.process):
		case v.entry == nil:
			served[i+1] = math.MaxInt
		default:
			served[i+1] = v.entry.step
		}
	}
	known := make([]int32, len(r.Records)) // by process: that visit
	carried := make([]int32, r.Steps+1)    // by step: the same
	var first *Evidence
	next := 0
	for number, step := range r.steps.all() {
		latest := &known[step.process]
		if heard := carried[step.sentBy]; served[heard] > served[*latest] {
			*latest = heard
		}
		if next < len(visits) && visits[next].request.step == number {
			b := visits[next]
			next++
			if b.entry != nil && served[*latest] > b.entry.step && (first == nil || b.entry.step < first.Step) {
				first = r.overtaking(visits[*latest-1], b)
			}
			if served[next] > served[*latest] {
				*latest = int32(next)
			}
		}
		carried[number] = *latest
	}
	return first
}

func (r *Run) overtaking(a, b visit) *Evidence {
	earlier, later := a.request.process, b.request.process
	evidence := r.evidence([]process.Ref{earlier, later},
		"%v's request (step %v) happened before %v's (step %v), yet %v entered first",
		earlier, a.request.step, later, b.request.step, later)
	evidence.Step = b.entry.step
	return evidence
}
