package explore

import "coordlab/lab/internal/explore/visited"

// A bfs is a breadth-first search of a graph. Without reduction, its first flaw has the fewest steps.
type bfs struct {
	*graph
	expanded  int        // the states before this one have had all their choices tried
	horizon   int        // where the next level begins
	returns   bool       // some step stays short of the horizon, as one in any loop must
	silent    bool       // it is adding the states that follow by no step
	sleep     []sleepSet // of the states still to be expanded
	checkedAt int        // its size at the last checkpoint
	found     *finding
	choices   []choice
	batch     batch
}

const (
	firstCheckpoint = 2000
	statesPerStep   = 4 // of the random runs at a checkpoint
)

func (x *search) newBFS(b budget, reduced bool) *bfs {
	w := &bfs{graph: &graph{search: x, Set: visited.New(1), budget: b, reduced: reduced,
		current: make(state, len(x.actors)), next: make(state, len(x.actors))}}
	w.repack()
	for _, c := range x.adversaries {
		w.admit(x.root(c), w.Len())
	}
	return w
}

// admit adds a state at once, unless it is known, and returns its number.
func (w *bfs) admit(s state, parent int) int {
	number, added := w.visit(s, parent)
	if added {
		w.sleep = append(w.sleep, 0)
	}
	return number
}

func (w *bfs) run() (limit Limit) {
	for limit == "" && w.found == nil && w.expanded < w.Len() {
		limit = w.level()
	}
	w.flush()
	return limit
}

// plainPass searches every state, and then looks for a fair loop among them.
func (x *search) plainPass(b budget) pass {
	return x.settled(func() pass { return x.searchAll(b) })
}

func (x *search) searchAll(b budget) pass {
	w := x.newBFS(b, false)
	limit := w.run()
	if w.found == nil && limit != refuted && !limit.stopsAll() && x.needsLoops() && w.mayLoop() {
		if cause := x.confirmDead(); cause != "" {
			return pass{nil, cause, w.states(), w.transitions}
		}
		var cause Limit
		if w.found, cause = w.findLoop(w.expanded); limit == "" || cause.stopsAll() {
			limit = cause
		}
	}
	return pass{w.found, limit, w.states(), w.transitions}
}

// level tries every choice of the states that are the same number of steps away.
func (w *bfs) level() Limit {
	if limit := w.checkpoint(); limit != "" || w.found != nil {
		return limit
	}
	if limit := w.addSilentSteps(); limit != "" {
		return limit
	}
	for w.horizon = w.Len(); w.expanded < w.horizon; w.expanded++ {
		if limit := w.exceeded(); limit != "" {
			return limit
		}
		if w.expanded%warmStates == 0 && w.model.bytes > cachedBytes {
			w.warm(w.expanded, min(w.expanded+warmStates, w.Len()))
		}
		s := w.state(w.expanded)
		w.choices = w.choicesAt(w.choices[:0], s)
		w.count(s, len(w.choices))
		if (len(w.choices) == 0 || w.anyOptional) && s.rests(w.choices) {
			// A run that ends here is a step shorter than one that breaks on leaving this level.
			if f := w.atEnd(s); f.found() {
				w.found = w.finding(f, w.expanded)
				return ""
			}
		}
		if w.found == nil {
			w.expand(w.expanded, s, w.sleep[0])
		}
		w.sleep = w.sleep[1:]
	}
	w.flush()
	return ""
}

// checkpoint comes each time that the states have doubled. It stops a pass that has dropped a live
// message, and lets the random runs keep pace with it.
func (w *bfs) checkpoint() (limit Limit) {
	if w.Len() < max(2*w.checkedAt, firstCheckpoint) {
		return ""
	}
	if w.checkedAt = w.Len(); w.budget.walks && w.Len() >= firstLook.steps {
		if w.found, limit = w.walk(effort{runs: w.Len(), steps: w.Len() / statesPerStep, bytes: w.model.bytes / 4}); limit != "" {
			return limit
		}
	}
	if w.found != nil {
		return ""
	}
	return w.confirmDead()
}

// addSilentSteps adds to this level what follows by traitors' silences and by pauses, which are no steps.
func (w *bfs) addSilentSteps() Limit {
	defer func(returns bool) { w.returns, w.silent = returns, false }(w.returns) // expanding takes these steps again
	w.silent = true
	for i := w.expanded; !w.reduced && (w.Explore.Traitors > 0 || w.pause > 0) && i < w.Len(); i++ {
		if limit := w.exceeded(); limit != "" {
			return limit
		}
		s := w.state(i)
		w.choices = w.appendWanted(w.choices[:0], s, silence)
		for _, c := range w.choices {
			if !w.sleeps(w.sleep[i-w.expanded], c) {
				w.enqueue(i, s, c)
			}
		}
		if len(w.batch.hashes) >= visited.Batch || i+1 == w.Len() {
			w.flush()
		}
	}
	return ""
}

func (w *bfs) expand(i int, s state, asleep sleepSet) {
	for _, c := range w.choices {
		if f := w.stepFlaw(s, c); f.found() {
			w.found = w.finding(f, i)
			w.found.path = append(w.found.path, c)
			return
		}
		if !w.sleeps(asleep, c) {
			w.enqueue(i, s, c)
		}
	}
	if len(w.batch.hashes) >= visited.Batch {
		w.flush()
	}
}

func (w *bfs) finding(f flaw, i int) *finding {
	w.flush() // following the path may repack the keys, but not those of the batch
	return &finding{flaw: f, adversary: w.state(i).adversary(), path: w.pathTo(i), shortest: !w.reduced}
}
