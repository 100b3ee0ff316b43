package explore

import "slices"

// A sweep searches every state, nearest first, so the first flaw that it finds has the fewest steps.
type sweep struct {
	*graph
	expanded int  // the states before this one have had all their choices tried
	returns  bool // some step leads back to an earlier state, as one in any loop must
	found    *finding
	choices  []choice

	// New keys wait in a batch, so that the cache misses of their slots overlap.
	batch  []uint64
	hashes []uint64
	warmth uint32
}

const batchKeys = 64

func (x *search) breadthFirst(b budget) pass {
	w := &sweep{graph: x.newGraph(b)}
	for _, c := range x.casts {
		w.visit(x.root(c), w.size)
	}
	var limit Limit
	for limit == "" && w.found == nil && w.expanded < w.size {
		limit = w.level()
	}
	w.flush()
	if w.found == nil && w.returns && x.needsLoops() && !limit.stopsAll() {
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
		w.choices = w.appendChoices(w.choices[:0], s)
		w.count(s, len(w.choices))
		if len(w.choices) == 0 {
			// A run that ends here is a step shorter than one that breaks on leaving this level.
			if f := w.atEnd(s); f.found() {
				w.found = w.finding(f, w.expanded)
				return ""
			}
		}
		if w.found == nil {
			w.expand(s)
		}
	}
	w.flush()
	return ""
}

// addSilences adds to this level what follows by traitors' silences, which are no steps.
func (w *sweep) addSilences() Limit {
	for i := w.expanded; w.Explore.Traitors > 0 && i < w.size; i++ {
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

func (w *sweep) expand(s state) {
	for _, c := range w.choices {
		if f := w.stepFlaw(s, c.effect); f.found() {
			w.flush()
			w.found = w.finding(f, w.expanded)
			w.found.path = append(w.found.path, c)
			return
		}
		w.enqueue(s, w.after(s, c))
	}
	if len(w.hashes) >= batchKeys {
		w.flush()
	}
}

func (w *sweep) finding(f flaw, i int) *finding {
	return &finding{flaw: f, cast: w.state(i).cast(), path: w.pathTo(i), shortest: true}
}

// enqueue puts next in the batch. Its key is that of s, the state being expanded, but for the
// sites that differ.
func (w *sweep) enqueue(s, next state) {
	if w.words != w.layout.words() {
		w.flush()
		w.widen(w.layout.words())
	}
	at := len(w.batch)
	w.batch = slices.Grow(w.batch, w.words)[:at+w.words]
	key := w.batch[at:]
	for i, word := range w.key(w.expanded) {
		key[i] = word
	}
	key[0] = key[0]&^noteMask | uint64(w.expanded)
	for p, site := range next {
		if site != s[p] {
			toggle(key, s[p].code)
			toggle(key, site.code)
		}
	}
	w.hashes = append(w.hashes, hash(key))
}

func (w *sweep) flush() {
	for _, h := range w.hashes {
		w.warmth += w.slots[w.home(h)]
	}
	for i, h := range w.hashes {
		key := w.batch[i*w.words : (i+1)*w.words]
		if number, _ := w.add(key, h); number <= int(key[0]&noteMask) {
			w.returns = true
		}
	}
	w.batch, w.hashes = w.batch[:0], w.hashes[:0]
}
