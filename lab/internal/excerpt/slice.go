package excerpt

import (
	"slices"

	"coordlab/lab/internal/process"
)

// A need is a part of a step's result on which the fact depends.
type need struct {
	*step
	part
}

// A pick is a step that has a place in the excerpt, if there is room.
type pick struct {
	*step
	hops      int   // the messages between it and a step that decides the fact
	variables []int // those that it is shown for, if the fact looks inside the algorithm
	decides   bool
}

// A slice is the steps on which a fact depends, nearest first. This is dynamic program slicing.
type slice struct {
	*history
	picks []*pick
	of    map[*step]*pick
}

func (c *slice) add(s *step, hops int) *pick {
	if c.of[s] == nil {
		c.of[s] = &pick{step: s, hops: hops}
		c.picks = append(c.picks, c.of[s])
	}
	return c.of[s]
}

// enough is how many steps are gathered to choose from.
const enough = 2 * mostSteps

// follow adds the steps behind some needs: first all within the same processes, then those one
// message away, and so on.
func (c *slice) follow(needs []need) {
	seen := map[need]bool{}
	for hops := 0; len(needs) > 0; hops++ {
		var further []need
		for i := 0; i < len(needs); i++ {
			n := needs[i]
			if seen[n] || c.of[n.step] == nil && len(c.picks) >= enough {
				continue
			}
			seen[n] = true
			if p := c.add(n.step, hops); n.kind == variable && c.name.Inner {
				p.variables = append(p.variables, n.index)
			}
			needs = append(needs, c.reads(n)...)
			if waker := n.waker(); waker != nil {
				needs = append(needs, need{waker, part{kind: outputs}})
			}
			if sender := c.at(n.cause); sender != nil && n.Kind.OnLink() {
				further = append(further, need{sender, c.partOfMessage(n)})
			}
		}
		needs = further
	}
}

func (n need) retakable() bool { return n.handled && fieldsOf(n.before) != nil && n.kind != itself }

// reads lists the earlier steps of the same process that wrote what a need depends on.
func (c *slice) reads(n need) (all []need) {
	if _, program := n.after.(process.Proxy); program && n.kind != itself && n.previous != nil && n.previous.Kind != process.Start {
		return []need{{n.previous, n.part}} // any of them may have
	}
	for i := range fieldsOf(n.before) {
		// A variable's own past counts even where it is overwritten, as a clock is by a later one.
		own := n.part == part{variable, i}
		if !own && (!n.retakable() || !slices.ContainsFunc(c.try(n.step).variables[i], func(r *result) bool { return n.trials.differs(n.step, n.part, r) })) {
			continue
		}
		if w := n.writer(i); w != nil {
			all = append(all, need{w, part{variable, i}})
		}
	}
	return all
}

// partOfMessage says whether a need depends on what its message says, or only on its coming.
func (c *slice) partOfMessage(n need) part {
	if n.retakable() && c.try(n.step).differs(n.step, n.part, n.trials.blank) {
		return part{content, n.slot}
	}
	return part{sending, n.slot}
}

// waker finds the step that set the timer, tossed the coin or began the hold that ends in this one.
func (s *step) waker() *step {
	var wakes func(a process.Action) bool
	switch {
	case s.Kind == process.Timeout:
		wakes = func(a process.Action) bool { return a.Verb == process.DoSetTimer && a.Timer == s.Timer }
	case s.Kind == process.Coin:
		wakes = func(a process.Action) bool { return a.Verb == process.DoToss }
	case s.Kind == process.Invoke && s.Input.Ends != "":
		wakes = func(a process.Action) bool { return a.Verb == process.DoOutput && a.Output.Answers }
	default:
		return nil
	}
	for w := s.previous; w != nil; w = w.previous {
		if slices.ContainsFunc(w.actions, wakes) {
			return w
		}
	}
	return nil
}
