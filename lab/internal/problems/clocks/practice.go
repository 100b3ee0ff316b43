package clocks

import (
	"slices"
	"strings"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// examFigure has a few arrows, and a few events between them.
func examFigure(d *spec.Dice, s *sketch, who []Ref) {
	for i := range d.Between(2, len(who)+1) {
		from := who[i%len(who)]
		to := who[(i+d.Between(1, len(who)-1))%len(who)]
		s.work(spec.Pick(d, from, to), d.Between(0, 1))
		s.receive(to, s.event(from))
	}
	s.work(spec.Pick(d, who...), d.Between(0, 1))
}

// drawCut draws a figure, and a cut through it.
func drawCut(d *spec.Dice, n int) spec.Draft {
	draft, last := sketching(examFigure)(d, n), []string{}
	for p := range Ref(n) {
		if line := draft[eventsKey].(spec.ByProcess)[p].([]string); len(line) > 0 {
			last = append(last, spec.Pick(d, line...))
		}
	}
	draft[cutKey] = last
	return draft
}

func practice(*spec.Algorithm) spec.Practice {
	whole, sizes := func(r *Run) bool { return givenCut(r.Config) == nil }, []int{2, 3, 3, 3, 3, 4}
	figure, stamp := spec.Generator{Draw: sketching(examFigure), Sizes: sizes}, spec.Ask{Fact: "stamps.*", Text: "What is the stamp of %v?", When: whole}
	return spec.Practice{
		Scenarios: []spec.Generator{figure, figure, {Draw: drawCut, Sizes: sizes}},
		Note:      "Each process has its events in the order listed. An arrow is a message, from the event that sends it to the one that receives it.",
		Asks: []spec.Ask{
			stamp, stamp,
			{Fact: "before.*", Text: "Which events happened before %v?", When: whole, Why: whyRelated},
			{Fact: "concurrent.*", Text: "Which events are concurrent with %v?", When: whole, Why: whyRelated},
			{Fact: "cut_consistent", Text: "The cut has each of the events that it lists, and all earlier ones of the same process. Is it consistent?", Why: whyConsistent},
			{Fact: "consistent_cuts", Text: "How many cuts are consistent? Count the empty cut and the whole run too.", Why: whichCuts,
				When: func(r *Run) bool { count, _ := figureOf(r.Config).cuts(); return whole(r) && count <= 16 }},
		},
	}
}

func whyRelated(r *Run, keys []string) (lines []string) {
	f := figureOf(r.Config)
	e := f.named[Value(keys[0])]
	for _, other := range f.events {
		switch {
		case other.before(e):
			lines = append(lines, r.Format("%v happened before %v: %v", other.name, e.name, route(f.chain(other, e))))
		case e.before(other):
			lines = append(lines, r.Format("%v happened after %v: %v", other.name, e.name, route(f.chain(e, other))))
		case other != e:
			lines = append(lines, r.Format("%v is concurrent with %v: no path leads from either to the other", other.name, e.name))
		}
	}
	return lines
}

func whyConsistent(r *Run, _ []string) []string {
	if orphans := figureOf(r.Config).orphans(givenCut(r.Config)); len(orphans) > 0 {
		return []string{orphans[0].flaw()}
	}
	return []string{"it has the sending of every message whose receipt it has"}
}

func whichCuts(r *Run, _ []string) []string {
	cuts := Mapped(figureOf(r.Config).lattice(nil, nil).Nodes, func(node spec.Node) string { return node.Text })
	return []string{"no consistent cut has a receipt without its sending", "by how many events of each process are inside, they are " + strings.Join(cuts, ", ")}
}

// guesses words a stamp, and then what the usual slips would make of it. The event's own process
// had the stamp before, and a message may have carried another.
func guesses(name Value, self Ref, stamp, before []int, carried any) []string {
	own := int(self) % len(stamp)
	if len(before) != len(stamp) {
		before = make([]int, len(stamp))
	}
	plus := func(of []int, at, n int) []int {
		sum := slices.Clone(of)
		sum[at] += n
		return sum
	}
	stamps := [][]int{stamp, plus(before, own, 1), plus(stamp, own, -1)}
	if number, ok := carried.(int); ok {
		carried = []int{number}
	}
	if theirs, ok := carried.([]int); ok && len(theirs) == len(stamp) { // a program may attach anything
		stamps = append(stamps, plus(theirs, own, 1), theirs)
	}
	stamps = append(stamps, plus(stamp, (own+1)%len(stamp), 1), plus(stamp, own, 2))
	return Mapped(stamps, func(s []int) string { return "stamps " + string(name) + " with " + stampText(s) })
}
