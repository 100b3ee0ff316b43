package generals

import (
	"cmp"
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/problems/consensus"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// hearsay has, by Ref, the messages that reached each general.
type hearsay [][]process.Say

// Listen makes the watcher that HeardFact needs.
func Listen(r *Run) spec.Watcher { return make(hearsay, len(r.Records)) }

func (h hearsay) Observe(t *world.Taken) {
	if claim, ok := t.Message.(process.Claim); ok {
		path, value := claim.Claim(t.Peer)
		h[t.Process] = append(h[t.Process], process.Say{Path: path, Value: value})
	}
}

// HeardFact lists what reached those whose decisions count.
func HeardFact(d consensus.Deciders) spec.Fact {
	return spec.Fact{
		Name: "heard", Type: fact.Of(fact.ByProcess, fact.Set, fact.Says), Doc: "the messages that reached each " + d.Who, Quiet: true,
		Value: func(r *Run) any {
			return r.ByProcess(d.All(&r.View), func(p Ref) any {
				messages := slices.SortedFunc(slices.Values(r.Watcher.(hearsay)[p]), func(a, b process.Say) int {
					return cmp.Or(cmp.Compare(len(a.Path), len(b.Path)), slices.Compare(a.Path, b.Path), cmp.Compare(a.Value, b.Value))
				})
				return slices.Compact(Mapped(messages, func(m process.Say) any { return r.Says(m.Path, m.Value) }))
			})
		},
	}
}
