package explore

import (
	"math/rand/v2"

	"coordlab/lab/internal/process"
)

// An effort bounds some random runs, by their number, their steps and what they add to the model.
type effort struct{ runs, steps, bytes int }

var (
	firstLook = effort{runs: 300, steps: 50_000, bytes: 8 << 20}
	lastLook  = effort{runs: 100_000, steps: 3_000_000, bytes: 48 << 20}
)

// walkLength is ample for any run that rests.
func (m *model) walkLength() int {
	n := m.n
	length := 200 + 8*n*(n+len(m.Script))
	if m.Algorithm.Size != nil {
		length += 2 * min(m.Algorithm.Size(m.Config), 1<<20)
	}
	return length
}

// A walker takes random runs, from the scenario's seed.
type walker struct {
	*search
	effort
	random  *rand.Rand
	choices []choice

	patience int
	lagging  bool
	slow     [MaxProcesses]group // by receiver: those whose messages it seldom gets for now
}

func (x *search) newWalker(e effort) *walker {
	e.bytes = min(x.model.bytes+e.bytes, x.room()+x.memory/20)
	return &walker{search: x, effort: e, random: rand.New(rand.NewPCG(x.Seed, x.walks))}
}

// walkPass takes random runs until what they show rests on no wrong guess.
func (x *search) walkPass(e effort) (p pass) {
	for p.limit = refuted; p.limit == refuted; {
		if p.found, p.limit = x.walk(e); p.found != nil {
			if p.limit = x.confirmFinding(p.found); p.limit != "" {
				p.found = nil
			}
		}
	}
	return p
}

// walk looks for a flaw in random runs. They often meet at once what lies too deep for a search.
func (x *search) walk(e effort) (*finding, Limit) {
	x.walks++
	defer func(pause int32) { x.pause = pause }(x.pause)
	w := x.newWalker(e)
	roots := map[*adversary]state{}
	for ; w.runs > 0 && !w.exhausted(); w.runs-- {
		c := x.adversaries[max(w.random.IntN(len(x.adversaries)), w.random.IntN(len(x.adversaries)))] // later ones have more faults
		if roots[c] == nil {
			roots[c] = x.root(c)
		}
		if found, limit := w.run(append(state(nil), roots[c]...)); found != nil || limit != "" {
			return found, limit
		}
	}
	return nil, ""
}

func (w *walker) exhausted() bool { return w.steps <= 0 || w.model.bytes > w.effort.bytes }

func (w *walker) run(s state) (*finding, Limit) {
	var path []choice
	w.pause = w.grain
	w.patience = 1 << w.random.IntN(7)
	// Messages go stale where some links lag far behind others, which chance alone seldom brings about.
	w.lagging = w.stale && w.random.IntN(4) > 0
	if clear(w.slow[:w.n]); w.lagging {
		w.patience = 8 << w.random.IntN(3)
	}
	for longest := w.walkLength(); !w.exhausted(); w.steps-- {
		if len(path) == longest {
			w.nonterminating = true
			break
		}
		if limit := w.poll(w.met, w.model.bytes); limit != "" {
			return nil, limit
		}
		if w.askedEnough() {
			return nil, StateLimit
		}
		if w.choices = w.appendChoices(w.choices[:0], s); s.rests(w.choices) {
			if f := w.atEnd(s); f.found() {
				return &finding{flaw: f, adversary: s.adversary(), path: path}, ""
			}
		}
		if len(w.choices) == 0 {
			break
		}
		c := w.pick()
		path = append(path, c)
		if f := w.stepFlaw(s, c); f.found() {
			return &finding{flaw: f, adversary: s.adversary(), path: path}, ""
		}
		w.apply(s, c)
		for p := 0; w.lagging && c.class == ownStep && p < w.n; p++ {
			w.slow[p] = group(w.random.Uint64())
		}
	}
	return nil, ""
}

// slowness says how seldom a slow link gets a chance, while anything else can happen.
const slowness = 32

// withoutSlowLinks reorders some choices, and mostly returns only those that take no slow link.
func (w *walker) withoutSlowLinks(choices []choice) []choice {
	quick := 0
	for i, c := range choices {
		if c.class == ownStep || !w.slow[c.mover].has(c.envelope.from) {
			choices[quick], choices[i] = c, choices[quick]
			quick++
		}
	}
	if quick == 0 || quick == len(choices) || w.random.IntN(slowness) == 0 {
		return choices
	}
	return choices[:quick]
}

// pick makes a crash, a loss, a duplicate, an early timer or an input without a count less likely by the
// patience. Each would otherwise come at the first chance, and no run would get far.
func (w *walker) pick() choice {
	choices := w.choices
	if w.lagging {
		choices = w.withoutSlowLinks(choices)
	}
	for {
		c := choices[w.random.IntN(len(choices))]
		early := c.step.Kind == process.Timeout && w.Explore.Asynchronous
		if !c.crashes() && c.step.Kind != process.Lose && !early && (!c.optional || c.counter >= firstOffer) || w.random.IntN(w.patience) == 0 {
			return c
		}
	}
}
