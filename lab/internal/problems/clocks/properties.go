package clocks

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// No step hides a violation of either property: stamps stay in the records, so whichever comes second meets the first.
var clockCondition = spec.Property{
	Name:    "clock_condition",
	Doc:     "every event has a stamp, and if it happened before another, its stamp is smaller",
	Monitor: func(*Config) spec.Monitor { return &comparer{} },
	Unmet: func(v *View) *Evidence {
		for p, r := range v.Records {
			for _, e := range recordOf(r).Past {
				if e.Stamp == nil {
					return v.Evidence([]Ref{Ref(p)}, "%v gave %v no stamp", Ref(p), e.Name)
				}
			}
		}
		return nil
	},
	Hides:   NeverHides,
	Settled: allStamped,
}

var converse = spec.Property{
	Name:    "converse",
	Doc:     "if an event's stamp is smaller than another's, it happened before it",
	Monitor: func(*Config) spec.Monitor { return &comparer{Converse: true} },
	Order:   true,
	Hides:   NeverHides,
	Settled: allStamped,
}

func allStamped(r *Run) bool {
	return !slices.ContainsFunc(figureOf(r.Config).events, func(e *event) bool { return stampOf(&r.View, e) == nil })
}

// stampOf is nil for an event that has not been stamped.
func stampOf(v *View, e *event) []int {
	if past := recordOf(v.Records[e.process]).Past; e.nth <= len(past) {
		return past[e.nth-1].Stamp
	}
	return nil
}

// A comparer holds each new stamp against all the others.
type comparer struct{ Converse bool }

func (c *comparer) Step(v *View, _ Ref, _ *process.Event, actions []process.Action) *Evidence {
	f := figureOf(v.Config)
	for _, a := range actions {
		if !isStamp(a) {
			continue
		}
		e := f.named[a.Args.Value(0)]
		for _, other := range slices.Concat(f.causes(e), f.events) { // a direct cause is the plainest evidence
			if evidence := c.compare(v, f, other, e); evidence != nil {
				return evidence
			}
			if evidence := c.compare(v, f, e, other); evidence != nil {
				return evidence
			}
		}
	}
	return nil
}

func (c *comparer) compare(v *View, f *figure, e, other *event) *Evidence {
	first, second := stampOf(v, e), stampOf(v, other)
	if first == nil || second == nil || e.before(other) == c.Converse || smaller(first, second) != c.Converse {
		return nil
	}
	involved := slices.Compact([]Ref{e.process, other.process})
	if !c.Converse {
		return v.Evidence(involved, "%v happened before %v (%v), but its stamp %v is not smaller than %v",
			e.name, other.name, route(f.chain(e, other)), stampText(first), stampText(second))
	}
	truth := "they are concurrent"
	if other.before(e) {
		truth = v.Format("%v happened first", other.name)
	}
	return v.Evidence(involved, "%v has a smaller stamp than %v, %v < %v, but %v", e.name, other.name, stampText(first), stampText(second), truth)
}

// smaller says whether no entry of a is larger than b's, and some entry is smaller. A missing one is 0.
func smaller(a, b []int) (less bool) {
	for i := range max(len(a), len(b)) {
		x, y := entry(a, i), entry(b, i)
		if x > y {
			return false
		}
		less = less || x < y
	}
	return less
}

func entry(stamp []int, i int) int {
	if i < len(stamp) {
		return stamp[i]
	}
	return 0
}
