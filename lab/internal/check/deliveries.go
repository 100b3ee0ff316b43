package check

import (
	"slices"

	"coordlab/lab/internal/process"
)

// A history takes in the deliveries of the correct processes, one at a time.
type history struct {
	*View
	origins   map[process.Value]origin
	made      []int                    // by Ref: its multicasts so far
	delivered []map[process.Value]bool // by Ref
	last      []process.Value          // by Ref
	first     map[process.Value]firstDelivery
}

// An origin says that a message is its sender's nth multicast, from 0.
type origin struct {
	sender process.Ref
	nth    int
}

// A firstDelivery says who delivered a message first, and just after which other.
type firstDelivery struct {
	process process.Ref
	after   process.Value
}

// A deliveryRule judges a delivery that is about to join the history.
type deliveryRule func(h *history, p process.Ref, label process.Value) *Evidence

// aboutDeliveries makes a safety property of a rule. Records keep every delivery, so no order of
// steps can hide a violation, unless a crash or a step of the given kinds comes sooner.
func aboutDeliveries(name, doc string, rule deliveryRule, hiding ...process.Kind) *Property {
	return &Property{
		Name: name, Doc: doc,
		Ordered: func(kind process.Kind, _ []process.Action) bool {
			return kind == process.Crash || slices.Contains(hiding, kind)
		},
		Breaks: func(v *View, _ process.Ref, a process.Action) *Evidence {
			if a.Verb != process.DoDeliver {
				return nil
			}
			return newHistory(v).replayRecords(rule)
		},
		audit: func(r *Run) *Evidence { return newHistory(&r.View).replayMoments(rule, r.moments) },
	}
}

func newHistory(v *View) *history {
	h := &history{View: v, origins: map[process.Value]origin{}, first: map[process.Value]firstDelivery{},
		made: make([]int, v.N), delivered: make([]map[process.Value]bool, v.N), last: make([]process.Value, v.N)}
	for p := range process.Ref(v.N) {
		h.delivered[p] = map[process.Value]bool{}
		for nth, m := range v.Records[p].Multicasts {
			h.origins[m.Label] = origin{p, nth}
		}
	}
	return h
}

// replayRecords takes the processes one after another, since records do not say how they interleaved.
func (h *history) replayRecords(rule deliveryRule) *Evidence {
	for p := range h.made {
		h.made[p] = len(h.Records[p].Multicasts)
	}
	for p := range process.Ref(h.N) {
		for _, label := range h.Records[p].Delivered {
			if evidence := h.add(rule, p, label); evidence != nil {
				return evidence
			}
		}
	}
	return nil
}

// replayMoments takes a timed run as it went, and so finds the step that broke the rule.
func (h *history) replayMoments(rule deliveryRule, moments []moment) *Evidence {
	for _, m := range moments {
		switch {
		case m.is(process.Multicast):
			h.made[m.process]++
		case m.does(process.DoDeliver):
			if evidence := h.add(rule, m.process, m.action.Value); evidence != nil {
				evidence.Step = m.step
				return evidence
			}
		}
	}
	return nil
}

func (h *history) add(rule deliveryRule, p process.Ref, label process.Value) *Evidence {
	if !h.Correct(p) {
		return nil
	}
	evidence := rule(h, p, label)
	if _, known := h.first[label]; !known {
		h.first[label] = firstDelivery{p, h.last[p]}
	}
	if !h.has(p, label) {
		h.delivered[p][label], h.last[p] = true, label
	}
	return evidence
}

func (h *history) has(p process.Ref, label process.Value) bool { return h.delivered[p][label] }

// skipsPrevious checks that p has the message that the same sender multicast just before this one.
func (h *history) skipsPrevious(p process.Ref, label process.Value, from origin) *Evidence {
	if from.nth == 0 {
		return nil
	}
	previous := h.Records[from.sender].Multicasts[from.nth-1].Label
	if h.has(p, previous) {
		return nil
	}
	return h.evidence([]process.Ref{p, from.sender}, "%v multicast %v and then %v, but %v delivered %v without %v before it",
		from.sender, previous, label, p, label, previous)
}
