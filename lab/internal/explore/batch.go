package explore

const batchKeys = 64

// enqueue puts the state that a choice leads to in the batch. This is the innermost loop, so it
// changes the key of s, the state being expanded, rather than make the next state and pack that.
func (w *sweep) enqueue(i int, s state, c choice) {
	if c.wait > 0 {
		w.flush()
		w.returns = w.admit(w.after(s, c), i) < w.horizon || w.returns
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
	w.batch = append(w.batch, w.key(i)...)
	key := w.batch[at:]
	key[0] = key[0]&^parentMask | uint64(i)
	for _, c := range changes {
		toggle(key, c.before.code)
		toggle(key, c.after.code)
	}
	w.hashes, w.comes = append(w.hashes, hash(key)), append(w.comes, w.arrivalBy(c))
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
	w.warm(w.hashes)
	for i, h := range w.hashes {
		number, added := w.add(w.batch[i*w.words:(i+1)*w.words], h)
		if w.returns = w.returns || number < w.horizon; added {
			w.arrivals = append(w.arrivals, w.comes[i])
		}
	}
	w.batch, w.hashes, w.comes = w.batch[:0], w.hashes[:0], w.comes[:0]
}
