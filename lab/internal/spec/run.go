package spec

import (
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// An Ending says why a run stopped.
type Ending string

const (
	Rested  Ending = "rest"    // nothing was left to happen
	Served  Ending = "served"  // only an idle token was left
	Looped  Ending = "loop"    // the schedule's loop repeats for ever
	Until   Ending = "until"   // the last tick that runs
	Paused  Ending = "paused"  // the end of the schedule, where the caller asked to stop
	Limited Ending = "limit"   // the step limit
	Failed  Ending = "failure" // a student's program broke the rules
)

// A Run is the history of a timed run, for facts, assumptions and costs.
type Run struct {
	View
	Algorithm *Algorithm
	Nodes     []*world.Node
	Moments   []Moment
	Watcher   Watcher // the problem's, if it has one

	Steps    int
	Time     int // the tick of the last step
	Ending   Ending
	LastTick int  // if the ending is Until
	ToCome   bool // part of the script has not happened yet

	Crashed    process.Set // at any time
	DownAtOnce process.Set // crashed at tick 0, before their first step
	Recovered  process.Set
	Silences   int  // messages that traitors kept back
	Lost       int  // messages that the network lost
	Duplicated int  // messages that the network copied
	FIFO       bool // links keep order
	Uniform    bool // every message between two processes takes the same time, with no schedule
	Hurried    bool // a schedule fired a timer before its time, or while a message was on its way
}

// A Watcher follows a timed run. It is shown every step that is not ignored.
type Watcher interface{ Observe(t *world.Taken) }

// A Moment is an input, an output, a crash or a recovery.
type Moment struct {
	Step, Tick int
	Process    process.Ref
	Input      *process.Input
	Output     *process.Output
	Args       process.Args
	Hold       int          // of an answer: the ticks until the release
	Kind       process.Kind // of its step
	Queued     bool         // the input has to wait, and has a second moment if its turn comes
	Again      bool         // this is that second moment
}

// Is says whether the moment is a crash, or a recovery.
func (m *Moment) Is(kind process.Kind) bool { return m.Kind == kind && m.Output == nil }

// Takes says whether the process is given an input at this moment.
func (m *Moment) Takes(in *process.Input) bool { return m.Input == in && !m.Queued }

// Finished says whether the run came to its natural end, so that liveness can be judged.
func (r *Run) Finished() bool {
	return r.Ending == Rested || r.Ending == Served || r.Ending == Looped || r.Ending == Until && r.Algorithm.EndlessIn(r.Config)
}

// Count counts the crashes, or the recoveries.
func (r *Run) Count(kind process.Kind) (n int) {
	for i := range r.Moments {
		if r.Moments[i].Is(kind) {
			n++
		}
	}
	return n
}

// Asked counts, by Ref, how often a live process was asked for an input.
func (r *Run) Asked(in *process.Input) []int {
	each := make([]int, len(r.Records))
	for i := range r.Moments {
		if m := &r.Moments[i]; m.Input == in && !m.Again {
			each[m.Process]++
		}
	}
	return each
}

// LastChanges gives, by Ref, the tick of each process's last crash or recovery, or 0.
func (r *Run) LastChanges() []int {
	ticks := make([]int, len(r.Records))
	for i := range r.Moments {
		if m := &r.Moments[i]; m.Is(process.Crash) || m.Is(process.Recover) {
			ticks[m.Process] = m.Tick
		}
	}
	return ticks
}

// Replay calls visit with each moment, and with who was down after it.
func (r *Run) Replay(visit func(m *Moment, down process.Set)) {
	var down process.Set
	for i := range r.Moments {
		m := &r.Moments[i]
		if m.Is(process.Crash) {
			down.Add(m.Process)
		} else if m.Is(process.Recover) {
			down.Remove(m.Process)
		}
		visit(m, down)
	}
}

// ByProcess makes a fact's map, with an entry for each member of a set.
func (r *Run) ByProcess(members process.Set, value func(p process.Ref) any) *fact.Map {
	m := &fact.Map{}
	for p := range members.All() {
		m.Add(r.Names[p], value(p))
	}
	return m
}
