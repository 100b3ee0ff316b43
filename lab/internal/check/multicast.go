package check

import (
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

var multicast = Problem{
	Properties: []*Property{deliveryIntegrity, &validity, &deliveryAgreement, fifoOrder, causalOrder, totalOrder},
	Liveness:   &validity,
	facts: []measure{
		measured("multicasts", wholeNumber, "how many multicasts were made",
			func(r *Run) any { return r.countOf(process.Multicast) }),
		measured("delivered", fact.Of(fact.ByProcess, fact.List, fact.Text),
			"what each process delivered, in order, even if it later crashed", func(r *Run) any {
				return r.byProcess(r.Everyone(), func(p process.Ref) any { return texts(r.Records[p].Delivered) })
			}),
	},
}

var validity = Property{
	Name: "validity",
	Doc:  "a correct process delivers each message that it multicasts",
	Unmet: func(v *View) *Evidence {
		for p := range correctProcesses.all(v).All() {
			delivered := deliveredBy(v.Records[p])
			for _, m := range v.Records[p].Multicasts {
				if !delivered[m.Label] {
					return v.evidence([]process.Ref{p}, "%v multicast %v, but never delivers it", p, m.Label)
				}
			}
		}
		return nil
	},
}

var deliveryAgreement = Property{
	Name: "agreement",
	Doc:  "if one correct process delivers a message, they all do",
	Unmet: func(v *View) *Evidence {
		correct := correctProcesses.all(v).Refs()
		// Round a circle, each having all that the one before it has, they all have the same.
		for i, p := range correct {
			q := correct[(i+1)%len(correct)]
			delivered := deliveredBy(v.Records[q])
			for _, label := range v.Records[p].Delivered {
				if !delivered[label] {
					return v.evidence([]process.Ref{p, q}, "%v delivered %v, but %v never does", p, label, q)
				}
			}
		}
		return nil
	},
}

func deliveredBy(r *world.Record) map[process.Value]bool {
	delivered := make(map[process.Value]bool, len(r.Delivered))
	for _, label := range r.Delivered {
		delivered[label] = true
	}
	return delivered
}

var deliveryIntegrity = aboutDeliveries("integrity",
	"a correct process delivers a message at most once, and only if it was multicast",
	func(h *history, p process.Ref, label process.Value) *Evidence {
		if from, known := h.origins[label]; !known || from.nth >= h.made[from.sender] {
			return h.evidence([]process.Ref{p}, "%v delivered %v, which nobody had multicast", p, label)
		}
		if h.has(p, label) {
			return h.evidence([]process.Ref{p}, "%v delivered %v twice", p, label)
		}
		return nil
	},
	// Only here does it matter whether another process has made its multicast yet.
	process.Multicast)

var fifoOrder = aboutDeliveries("fifo_order",
	"a correct process delivers a correct sender's messages in the order sent",
	func(h *history, p process.Ref, label process.Value) *Evidence {
		if from, known := h.origins[label]; known && h.Correct(from.sender) {
			return h.skipsPrevious(p, label, from)
		}
		return nil
	})

// Only the nearest causes need a look: each of them had its own checked when it was delivered.
var causalOrder = aboutDeliveries("causal_order",
	"a correct process delivers a message after all that its sender had multicast or delivered",
	func(h *history, p process.Ref, label process.Value) *Evidence {
		from, known := h.origins[label]
		if !known {
			return nil
		}
		sender, checked := h.Records[from.sender], 0
		if from.nth > 0 {
			checked = sender.Multicasts[from.nth-1].After
		}
		if evidence := h.skipsPrevious(p, label, from); evidence != nil {
			return evidence
		}
		for _, cause := range sender.Delivered[checked:sender.Multicasts[from.nth].After] {
			if !h.has(p, cause) {
				return h.evidence([]process.Ref{p, from.sender},
					"%v multicast %v after delivering %v, but %v delivered %v without %v before it",
					from.sender, label, cause, p, label, cause)
			}
		}
		return nil
	})

// Two processes have the same messages before a message if, for each that they share, they have the
// same one just before it.
var totalOrder = aboutDeliveries("total_order",
	"if a correct process delivers a before b, so does every correct process that delivers b",
	func(h *history, p process.Ref, label process.Value) *Evidence {
		first, known := h.first[label]
		if !known || h.has(p, label) || first.after == h.last[p] {
			return nil
		}
		ahead, behind, missing := p, first.process, h.last[p]
		if first.after != "" && !h.has(p, first.after) {
			ahead, behind, missing = first.process, p, first.after
		}
		return h.evidence([]process.Ref{ahead, behind}, "%v delivered %v before %v, but %v did not",
			ahead, missing, label, behind)
	})
