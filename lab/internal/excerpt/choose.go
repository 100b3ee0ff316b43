package excerpt

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// mostSteps is as many as a student reads.
const mostSteps = 24

// choose picks the steps to show, in the order of the run, and says whether any were left out for room.
func (h *history) choose() (picks []*pick, trimmed bool) {
	c := &slice{history: h, of: map[*step]*pick{}}
	deciding := h.deciding()
	for _, n := range deciding {
		c.add(n.step, 0).decides = true
	}
	c.follow(deciding)
	c.addContrasts()
	c.addUnanswered()
	c.addFaults()
	picks = c.mostTelling()
	slices.SortFunc(picks, func(a, b *pick) int { return a.number - b.number })
	return picks, len(picks) < len(c.picks) || h.first > 1
}

// deciding lists the steps that give the fact its value, the last first.
func (h *history) deciding() (all []need) {
	if v := verdictOn(h.Result, h.name); v != nil && v.Evidence != nil {
		return h.behind(v.Evidence.Step, v.Evidence.Cites, process.SetOf(v.Evidence.Processes...))
	}
	for _, s := range slices.Backward(h.steps) {
		if h.name.Timeless() == "time" { // every tick changes it, but only the last counts
			return []need{{s, part{kind: itself}}}
		}
		if s.changes {
			all = append(all, need{s, h.partOf(s)})
		}
	}
	if all == nil || !h.settled {
		all = append(all, h.behind(0, nil, h.subject())...)
	}
	return all
}

// behind lists the steps behind a fact that no one step sets: the outputs of the processes involved,
// and where each of them came to a stop. If none is named, all are involved.
func (h *history) behind(last int, cites []int, involved process.Set) (all []need) {
	var met, spoken process.Set
	for _, s := range slices.Backward(h.steps) {
		mine := involved.Empty() || involved.Has(s.Process)
		switch {
		case s.number == last || slices.Contains(cites, s.number):
		case last > 0 && s.number > last || !mine || !s.handled:
			continue
		case s.speaks() && (last == 0 || !spoken.Has(s.Process)):
		case last > 0 || involved.Empty() || met.Has(s.Process):
			continue
		}
		if met.Add(s.Process); s.speaks() {
			spoken.Add(s.Process)
		}
		all = append(all, need{s, part{kind: outputs}})
	}
	if all == nil && involved.Empty() { // nobody had any output
		return h.behind(last, cites, h.Everyone())
	}
	return all
}

func (s *step) speaks() bool {
	return slices.ContainsFunc(s.actions, func(a process.Action) bool { return a.Verb == process.DoOutput })
}

// subject has the process that the fact's name speaks of, if any: p2 for decisions.p2.
func (h *history) subject() (named process.Set) {
	for _, word := range strings.Split(h.name.Timeless(), ".")[1:] {
		if p := slices.Index(h.Names, word); p >= 0 {
			named.Add(process.Ref(p))
		}
	}
	return named
}

// partOf says what it is about a step that changes the fact.
func (h *history) partOf(s *step) part {
	words := strings.Split(h.name.Timeless(), ".")
	if words[0] == "state" {
		if i := slices.IndexFunc(fieldsOf(s.after), func(f reflect.StructField) bool { return f.Tag.Get("var") == words[2] }); i >= 0 {
			return part{variable, i}
		}
	}
	switch {
	case h.name.Inner:
		return part{kind: whole}
	case s.speaks():
		return part{kind: outputs}
	}
	return part{kind: itself}
}

// addContrasts adds the steps that meet the same kind of event as one in the slice, and come to less:
// the message that is discarded where others are passed on, or held back where others are delivered.
func (c *slice) addContrasts() {
	changing, sending, subject := map[string]bool{}, map[string]bool{}, c.subject()
	last := process.Largest(c.picks, func(p *pick) int { return p.number })
	for _, p := range c.picks {
		changing[p.event()] = changing[p.event()] || p.changes
		sending[p.event()] = sending[p.event()] || len(p.sends) > 0
	}
	for _, s := range slices.Backward(c.steps) {
		less := changing[s.event()] || sending[s.event()] && len(s.sends) == 0
		if s.number > last && s.speaks() { // it comes to something else, and too late to matter
			continue
		}
		if less && !c.name.Inner && s.Kind != process.Start && (subject.Empty() || subject.Has(s.Process)) {
			c.add(s, 0)
		}
	}
}

// addUnanswered adds what came of each deciding operation that never has its answer.
func (c *slice) addUnanswered() {
	if c.name.Inner {
		return
	}
	open, hops := map[process.Ref]*step{}, map[int]int{}
	for _, s := range c.steps {
		if s.idle {
			delete(open, s.Process)
		} else if s.Kind == process.Invoke && s.Input.Operation && s.handled {
			open[s.Process] = s
		}
	}
	for _, s := range c.steps {
		if open[s.Process] == s && (c.of[s] != nil || !c.settled) {
			hops[s.number] = 0
		} else if n, follows := hops[s.cause]; follows && s.Kind.OnLink() {
			hops[s.number] = n + 1
		} else {
			continue
		}
		c.add(s, hops[s.number])
	}
}

// addFaults adds the crashes, and the lies and losses that befell messages to the processes shown.
// What never arrives leaves no trail to follow back.
func (c *slice) addFaults() {
	last, until := make([]int, len(c.Names)), 0
	for _, p := range c.picks {
		last[p.Process], until = max(last[p.Process], p.number), max(until, p.number)
	}
	for _, s := range slices.Backward(c.steps) {
		matters := func(to process.Ref) bool { return !c.settled && c.unbroken(s) || s.number < last[to] }
		faulty := s.Kind == process.Crash || s.Kind == process.Recover
		if faulty && (s.number < until || matters(s.Process)) || s.Kind.OnLink() && !s.handled && matters(s.Process) ||
			slices.ContainsFunc(s.sends, func(send world.Send) bool { return befell(send) && matters(send.To) }) {
			c.add(s, 0).hops = 0
		}
	}
}

// unbroken says whether a step comes before any that violates the fact.
func (c *slice) unbroken(s *step) bool {
	v := verdictOn(c.Result, c.name)
	return v == nil || v.Evidence == nil || v.Evidence.Step == 0 || s.number < v.Evidence.Step
}

func befell(send world.Send) bool { return send.Truth != nil || send.Fate != world.Sent || send.Twice }

// mostTelling keeps the steps that are nearest to the fact, and least like those kept already. So the
// one discard stays, and the twentieth message that is merely passed on goes.
func (c *slice) mostTelling() []*pick {
	picks := slices.Clone(c.picks)
	if len(picks) <= mostSteps {
		return picks
	}
	cost, alike := map[*pick]int{}, map[string]int{}
	for _, p := range picks {
		likeness := p.likeness()
		if cost[p] = p.hops + 2*alike[likeness]; p.decides || p.hops == 0 && slices.ContainsFunc(p.sends, befell) {
			cost[p] = alike[likeness] / 2
		} else if alike[likeness] == 0 {
			cost[p] = min(cost[p], 2)
		}
		alike[likeness]++
	}
	slices.SortStableFunc(picks, func(a, b *pick) int { return cmp.Compare(cost[a], cost[b]) })
	return picks[:mostSteps]
}

// event is the kind of the step's event: its verb, and the type of its message or the name of its timer.
func (s *step) event() string {
	if s.Kind == process.Deliver {
		return "gets " + s.Message.Type()
	}
	return s.Verb() + " " + s.Timer
}

// likeness is the same for steps that take the same branch, as far as can be seen from outside.
func (s *step) likeness() string {
	words := []string{s.event()}
	for _, send := range s.sends {
		if words = append(words, send.Message.Type()); befell(send) {
			words = append(words, "!")
		}
	}
	for _, a := range s.actions {
		words = append(words, a.Name())
	}
	for i, f := range fieldsOf(s.before) {
		if s.writes(i) {
			words = append(words, f.Name)
		}
	}
	return strings.Join(slices.Compact(words), " ")
}
