// Package explore tries every schedule of a scenario.
//
// Random runs come first, as they find most flaws at once. A reduced search then covers the whole
// space, unless it has loops; a plain breadth-first search covers those, and finds the shortest
// counterexample where that is affordable. All limits count states or estimated bytes, and one
// goroutine does the work, so a result is the same on every machine.
package explore

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// Limits on a search. At one it stops, and is incomplete.
const (
	DefaultStates = 20_000_000
	MaxStates     = 1_000_000_000
)

// affordable is what a search spends on finding the shortest of a flaw that it already has.
var affordable = budget{states: 500_000, modelBytes: 32 << 20}

// dearer is about how much more a state costs where dead messages are learnt.
const dearer = 5

// Options changes how a scenario is searched.
type Options struct {
	Maker       world.Maker // nil for the built-in algorithm
	NoReduction bool
	MaxStates   int // 0 for DefaultStates
	Progress    func(states int)
	// MaxSteps, unless it is 0, is one more StateLimit: on the different steps of processes, each of
	// which is a question to a program.
	MaxSteps int
	// MustRest makes any fair loop a counterexample, unless another breaks a property.
	MustRest bool
}

// A Limit is why a search stopped before it had an answer.
type Limit string

const (
	StateLimit  Limit = "states"
	MemoryLimit Limit = "memory"
	TimeLimit   Limit = "time"
	Interrupted Limit = "interrupted"
	// FrozenTime means that in some run messages never stop, so that timers never fire.
	FrozenTime Limit = "timing"
)

func (l Limit) stopsAll() bool { return l == TimeLimit || l == Interrupted }

// A budget bounds one pass.
type budget struct {
	states, modelBytes int
	walks              bool // it stops now and then for random runs
}

// A finding is a run with a flaw.
type finding struct {
	flaw
	adversary  *adversary
	path, loop []choice
	shortest   bool
}

// A pass is the result of going through the states once.
type pass struct {
	found               *finding
	limit               Limit
	states, transitions int
}

type search struct {
	*model
	Options
	ctx            context.Context
	memory         int
	live           bool
	nonterminating bool // a random run did not rest, so reduction would be wasted
	polls          int
	met            int // the states of the last poll
	walks          uint64
	collectAt      uint64 // how much the program will have allocated when garbage is next collected
}

func newSearch(ctx context.Context, s *scenario.Scenario, options Options) (*search, error) {
	m, err := newModel(s, options.Maker)
	if err != nil {
		return nil, err
	}
	if m.adversaries, err = allAdversaries(s); err != nil {
		return nil, err
	}
	m.forgets = !options.NoReduction && m.lastRequests()
	m.abstracts = !options.NoReduction
	m.stale = !options.NoReduction && s.Algorithm.Stale && m.canDrop()
	m.dropping = m.stale
	options.MaxStates = min(cmp.Or(max(options.MaxStates, 0), DefaultStates), MaxStates)
	return &search{model: m, Options: options, ctx: ctx, memory: baseMemory + memoryPerState*options.MaxStates}, nil
}

// Search explores a scenario. A context that ends makes the search incomplete, and is no error.
func Search(ctx context.Context, s *scenario.Scenario, options Options) (*Report, error) {
	x, err := newSearch(ctx, s, options)
	if err != nil {
		return nil, err
	}
	p, reduced := x.run()
	if p.found != nil && p.found.err != nil && ctx.Err() != nil {
		p.found, p.limit = nil, x.stopped() // the context ended the program; the student did not
	}
	report := &Report{Scenario: s, Checked: x.checked, Live: x.live, States: p.states, Transitions: p.transitions, Reduced: reduced,
		maker: x.Maker}
	if p.found != nil {
		report.Counterexample, err = x.replay(p.found)
		return report, err
	}
	if x.Maker != nil && x.timed() && !p.limit.stopsAll() {
		if report.Counterexample, err = report.hastyTimers(ctx); report.Counterexample != nil || err != nil {
			return report, err
		}
	}
	for _, b := range x.bounds {
		if b.Offer != nil && b.limit > 0 && !b.offered {
			report.idleBounds = append(report.idleBounds, b.Bound)
		}
	}
	if x.skippedSides && p.limit == "" {
		p.limit = StateLimit
	}
	if report.Limit = p.limit; p.limit != "" && p.limit != FrozenTime {
		report.States = min(p.states, x.MaxStates)
		report.Growing = x.growing()
	}
	return report, nil
}

func (x *search) whole() budget { return budget{states: x.MaxStates, modelBytes: x.memory} }

// run decides which passes to make, and returns the one that settles the matter.
func (x *search) run() (p pass, reduced bool) {
	whole := x.whole()
	if !x.NoReduction {
		whole.walks = x.dropping
		if p = x.walkPass(firstLook); p.found == nil && p.limit == "" {
			if p.limit = endless; !x.nonterminating {
				p, reduced = x.reducedPass(whole), true
			}
		}
	}
	if x.NoReduction || p.limit == endless {
		p, reduced = x.plainPass(whole), x.dropping
		if p.found != nil && p.found.loop != nil && x.dropping { // a loop of the real messages may be longer
			x.restart(false)
			p, reduced = x.plainPass(x.whole()), false
		}
	}
	if p.found != nil && !p.found.shortest && p.found.loop == nil && !x.NoReduction {
		if !x.stale || p.states < x.affordableStates() { // or a plain search would hardly get as far
			p, reduced = x.nearest(p.found), x.dropping
		}
	}
	if p.found == nil && p.limit != "" && !p.limit.stopsAll() && !x.askedEnough() {
		look := lastLook
		look.steps = min(look.steps, x.MaxStates)
		p.found = x.walkPass(look).found
	}
	if p.found != nil && p.found.loop == nil {
		x.polish(p.found)
	}
	return p, reduced
}

// nearest looks for a flaw that is nearer than a known one, as far as that is affordable.
func (x *search) nearest(known *finding) pass {
	p := x.plainPass(budget{states: x.affordableStates(), modelBytes: x.model.bytes + affordable.modelBytes})
	if p.found == nil || p.found.loop != nil {
		p.found = known
	}
	return p
}

func (x *search) affordableStates() int {
	if x.stale {
		return min(affordable.states/dearer, x.MaxStates)
	}
	return min(affordable.states, x.MaxStates)
}

// polish makes a finding a real run, and as short as it can.
func (x *search) polish(f *finding) {
	if shrunk := *f; x.dropping && !f.shortest { // which is easier with no dead message in the way
		if x.shrink(&shrunk); x.deadAlong(&shrunk) {
			*f = shrunk
		}
	}
	if x.stale {
		x.restart(false)
		path := f.path
		// No real run is shorter than the shortest without its dead messages.
		if f.path = x.withDeadMessages(f); f.shortest && len(f.path) > len(path) {
			f.shortest = false
			*f = *x.nearest(f).found
		}
	}
	if !f.shortest {
		x.shrink(f)
	}
}

// settled makes a pass, and makes it again if it dropped a live message, or met a timer that calls
// for shorter pauses.
func (x *search) settled(try func() pass) pass {
	for {
		x.pause = x.grain
		p := try()
		if p.limit != refuted && (p.found != nil || p.limit == "") {
			if limit := x.confirmFinding(p.found); limit != "" {
				p.found, p.limit = nil, limit
			}
		}
		switch {
		case p.limit == refuted:
		case x.pause == x.grain:
			return p
		case p.limit != "":
			if p.found != nil {
				p.found.shortest = false
			}
			return p
		}
	}
}

// poll is called for each unit of work. Now and then it reports progress and asks the context.
func (x *search) poll(states, bytes int) Limit {
	if x.polls++; x.polls%64 != 1 {
		return ""
	}
	if x.met = states; x.polls%1024 == 1 {
		if x.collect(bytes); x.Progress != nil {
			x.Progress(states)
		}
	}
	return x.stopped()
}

func (x *search) askedEnough() bool { return x.MaxSteps > 0 && x.asked > x.MaxSteps }

func (x *search) stopped() Limit {
	switch err := x.ctx.Err(); {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		return TimeLimit
	}
	return Interrupted
}

// atEnd judges a state of rest.
func (x *search) atEnd(s state) flaw {
	x.live = x.live || x.achieves(s)
	return x.endFlaw(s)
}

// needsLoops says whether endless runs could change the report.
func (x *search) needsLoops() bool {
	return x.MustRest || !x.live || x.timed() || slices.ContainsFunc(x.checked, func(p *spec.Property) bool { return p.Unmet != nil })
}
