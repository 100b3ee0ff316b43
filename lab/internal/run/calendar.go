package run

import (
	"container/heap"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

// A delivery is a message on its way. Millions can be, so it is kept small.
type delivery struct {
	message     process.Message
	from, to    int32
	cause, slot int32
}

// An alarm is a timer, the release that ends an operation, or a coin in the air.
type alarm struct {
	process process.Ref
	process.Event
	after int
	due   int // on the schedule's own clock
	done  bool
}

// An entry is a step that the scenario lists: a crash, a recovery, a start or part of the script.
type entry struct {
	scenario.Step
	done bool
}

// A day holds what is due at one tick, by class, each in the order in which it was made.
type day struct {
	tick       int
	entries    []*entry // crashes and recoveries, then starts, then the script
	deliveries queue
	alarms     []*alarm
	fades      []*entry // crashes in mid-step, which come last
}

// A queue of deliveries grows in chunks, so that it never copies, and a drained one is used again.
type queue struct {
	full [][]delivery
	last []delivery
}

const maxChunk = 256

func (q *queue) empty() bool { return len(q.full) == 0 && len(q.last) == 0 }

func (q *queue) pop() (chunk []delivery) {
	if len(q.full) == 0 {
		chunk, q.last = q.last, nil
		return chunk
	}
	chunk, q.full[0], q.full = q.full[0], nil, q.full[1:]
	return chunk
}

// A calendar sorts ticks rather than steps, so a step costs the same however many are pending.
type calendar struct {
	days  map[int]*day
	order dayHeap
	near  [256]*day // by tick, wrapping round; it spares most lookups in days
	spare [][]delivery
	past  []*day // to be used again
}

func (c *calendar) push(tick int, m delivery) {
	q := &c.on(tick).deliveries
	if len(q.last) == cap(q.last) {
		if q.last != nil {
			q.full = append(q.full, q.last)
		}
		q.last = c.newChunk(min(max(2*len(q.last), 2), maxChunk))
	}
	q.last = append(q.last, m)
}

func (c *calendar) newChunk(size int) (chunk []delivery) {
	if n := len(c.spare); n > 0 && size == maxChunk {
		chunk, c.spare = c.spare[n-1], c.spare[:n-1]
		return chunk
	}
	return make([]delivery, 0, size)
}

func (c *calendar) recycle(chunk []delivery) {
	if cap(chunk) == maxChunk {
		clear(chunk)
		c.spare = append(c.spare, chunk[:0])
	}
}

func (c *calendar) on(tick int) *day {
	near := &c.near[uint8(tick)]
	if *near != nil && (*near).tick == tick {
		return *near
	}
	if *near = c.days[tick]; *near == nil {
		if n := len(c.past); n > 0 {
			*near, c.past = c.past[n-1], c.past[:n-1]
		} else {
			*near = new(day)
		}
		(*near).tick, c.days[tick] = tick, *near
		heap.Push(&c.order, *near)
	}
	return *near
}

// next finds the earliest day on which something is still to happen, or nil.
func (c *calendar) next() *day {
	for len(c.order) > 0 {
		d := c.order[0]
		if !d.idle() {
			return d
		}
		c.near[uint8(d.tick)] = nil
		delete(c.days, d.tick)
		heap.Pop(&c.order)
		c.past = append(c.past, d)
	}
	return nil
}

// idle drops what is done or cancelled from the front of each class, and says if nothing is left.
func (d *day) idle() bool {
	for len(d.entries) > 0 && d.entries[0].done {
		d.entries = d.entries[1:]
	}
	for len(d.alarms) > 0 && d.alarms[0].done {
		d.alarms = d.alarms[1:]
	}
	for len(d.fades) > 0 && d.fades[0].done {
		d.fades = d.fades[1:]
	}
	return d.deliveries.empty() && len(d.entries)+len(d.alarms)+len(d.fades) == 0
}

type dayHeap []*day

func (h dayHeap) Len() int           { return len(h) }
func (h dayHeap) Less(i, j int) bool { return h[i].tick < h[j].tick }
func (h dayHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *dayHeap) Push(d any)        { *h = append(*h, d.(*day)) }
func (h *dayHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
