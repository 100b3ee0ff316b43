package explore

// A sweep searches a graph nearest first. Without reduction, its first flaw has the fewest steps.
type sweep struct {
	*graph
	expanded int  // the states before this one have had all their choices tried
	returns  bool // some step leads back to an earlier state, as one in any loop must
	found    *finding
	choices  []choice
	changes  [MaxProcesses]change // room for enqueue

	// New keys wait in a batch, so that the cache misses of their slots overlap.
	batch  []uint64
	hashes []uint64
	warmth uint32
}

const batchKeys = 64

func (x *search) newSweep(b budget, reduced bool) *sweep {
	w := &sweep{graph: &graph{search: x, store: newStore(), budget: b, reduced: reduced,
		current: make(state, len(x.sites)), next: make(state, len(x.sites))}}
	for _, c := range x.casts {
		w.visit(x.root(c), w.size)
	}
	return w
}

func (w *sweep) run() (limit Limit) {
	for limit == "" && w.found == nil && w.expanded < w.size {
		limit = w.level()
	}
	w.flush()
	return limit
}

// plainPass sweeps every state, and then looks for a fair loop among them.
func (x *search) plainPass(b budget) pass { return x.finely(x.sweepAll, b) }

func (x *search) sweepAll(b budget) pass {
	w := x.newSweep(b, false)
	limit := w.run()
	if w.found == nil && !limit.stopsAll() && x.needsLoops() && w.mayLoop() {
		var cause Limit
		if w.found, cause = w.findLoop(w.expanded); limit == "" || cause.stopsAll() {
			limit = cause
		}
	}
	return pass{w.found, limit, w.states(), w.transitions}
}

// level tries every choice of the states that are the same number of steps away.
func (w *sweep) level() Limit {
	if limit := w.addSilences(); limit != "" {
		return limit
	}
	for end := w.size; w.expanded < end; w.expanded++ {
		if limit := w.exceeded(); limit != "" {
			return limit
		}
		s := w.state(w.expanded)
		w.choices = w.choicesAt(w.choices[:0], s)
		w.count(s, len(w.choices))
		if len(w.choices) == 0 {
			// A run that ends here is a step shorter than one that breaks on leaving this level.
			if f := w.atEnd(s); f.found() {
				w.found = w.finding(f, w.expanded)
				return ""
			}
		}
		if w.found == nil {
			w.expand(w.expanded, s)
		}
	}
	w.flush()
	return ""
}

// addSilences adds to this level what follows by traitors' silences and by pauses, which are no steps.
func (w *sweep) addSilences() Limit {
	for i := w.expanded; !w.reduced && (w.Explore.Traitors > 0 || w.pause > 0) && i < w.size; i++ {
		if limit := w.exceeded(); limit != "" {
			return limit
		}
		s := w.state(i)
		w.choices = w.appendChoices(w.choices[:0], s)
		for _, c := range w.choices {
			if c.silent() {
				w.visit(w.after(s, c), i)
			}
		}
	}
	return ""
}

func (w *sweep) expand(i int, s state) {
	for _, c := range w.choices {
		if f := w.stepFlaw(s, c); f.found() {
			w.found = w.finding(f, i)
			w.found.path = append(w.found.path, c)
			return
		}
		w.enqueue(i, s, c)
	}
	if len(w.hashes) >= batchKeys {
		w.flush()
	}
}

func (w *sweep) finding(f flaw, i int) *finding {
	w.flush() // following the path may widen the store, and the batch has the old width
	return &finding{flaw: f, cast: w.state(i).cast(), path: w.pathTo(i), shortest: !w.reduced}
}

// enqueue puts the state that a choice leads to in the batch. This is the innermost loop, so it
// changes the key of s, the state being expanded, rather than make the next state and pack that.
func (w *sweep) enqueue(i int, s state, c choice) {
	if c.wait > 0 {
		w.flush()
		number, _ := w.visit(w.after(s, c), i)
		w.returns = w.returns || number <= i
		return
	}
	changes := append(w.changes[:0], change{s[c.mover], w.moved(s[c.mover], c.move)})
	if !c.alone {
		changes = w.appendReceivers(changes, s, c.posts)
	}
	if w.words != w.layout.words {
		w.flush()
		w.widen(w.layout.words)
	}
	at := len(w.batch)
	for _, word := range w.key(i) {
		w.batch = append(w.batch, word)
	}
	key := w.batch[at:]
	key[0] = key[0]&^parentMask | uint64(i)
	for _, c := range changes {
		toggle(key, c.before.code)
		toggle(key, c.after.code)
	}
	w.hashes = append(w.hashes, hash(key))
}

type change struct{ before, after *site }

// appendReceivers appends what letters to other processes do to their sites.
func (m *model) appendReceivers(changes []change, s state, posts []*letter) []change {
	var reached group
	for _, let := range posts {
		if let.to == let.from {
			continue
		}
		before := s[let.to]
		for i := len(changes) - 1; reached.has(let.to) && before == s[let.to]; i-- {
			if changes[i].after.process() == let.to {
				before = changes[i].after
			}
		}
		changes, reached = append(changes, change{before, m.withLetter(before, let)}), reached|only(let.to)
	}
	return changes
}

func (w *sweep) flush() {
	for _, h := range w.hashes {
		w.warmth += w.slots[w.home(h)]
	}
	for i, h := range w.hashes {
		key := w.batch[i*w.words : (i+1)*w.words]
		if number, _ := w.add(key, h); number <= int(key[0]&parentMask) {
			w.returns = true
		}
	}
	w.batch, w.hashes = w.batch[:0], w.hashes[:0]
}
