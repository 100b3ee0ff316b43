package clocks_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

func load(t *testing.T, keys string) *lab.Scenario {
	t.Helper()
	s, err := lab.Load("test.yaml", []byte("{"+keys+"}"), lab.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func expect(t *testing.T, keys string) {
	t.Helper()
	result, err := load(t, keys).Run(t.Context(), lab.RunOptions{})
	if err == nil {
		err = result.CheckExpect(t.Context())
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, keys)
	}
}

func list[T any](items []T) string { return strings.ReplaceAll(fmt.Sprint(items), " ", ", ") }

// A history is a random figure, with happened-before worked out as a transitive closure.
type history struct {
	keys   string
	owner  []int   // by event, in an order in which they can happen
	lines  [][]int // by process
	before [][]bool
}

func newHistory(g *rand.Rand) *history {
	h := &history{lines: make([][]int, 1+g.IntN(4))}
	count, density := 1+g.IntN(11), 2+g.IntN(12)
	var arrows, lines []string
	for e := range count {
		p := g.IntN(len(h.lines))
		h.owner, h.before = append(h.owner, p), append(h.before, make([]bool, count))
		for earlier := range e {
			joined := g.IntN(density) == 0
			if h.before[earlier][e] = joined || h.owner[earlier] == p; joined {
				arrows = append(arrows, fmt.Sprintf("%d->%d", earlier, e))
			}
		}
		h.lines[p] = append(h.lines[p], e)
	}
	for via := range count {
		for a := range count {
			for b := range count {
				h.before[a][b] = h.before[a][b] || h.before[a][via] && h.before[via][b]
			}
		}
	}
	g.Shuffle(len(arrows), func(i, j int) { arrows[i], arrows[j] = arrows[j], arrows[i] })
	for _, line := range h.lines {
		lines = append(lines, list(line))
	}
	h.keys = fmt.Sprintf("processes: %d, events: [%s], arrows: %s", len(h.lines), strings.Join(lines, ", "), list(arrows))
	return h
}

func (h *history) where(test func(e int) bool) []int {
	found := []int{}
	for e := range h.owner {
		if test(e) {
			found = append(found, e)
		}
	}
	return found
}

func (h *history) byEvent(value func(e int) string) string {
	var entries []string
	for e := range h.owner {
		entries = append(entries, fmt.Sprintf("%d: %s", e, value(e)))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// closed says whether a set of events, given as bits, has all that happened before any of them.
func (h *history) closed(set int) bool {
	for a := range h.owner {
		for b := range h.owner {
			if h.before[a][b] && set>>b&1 > set>>a&1 {
				return false
			}
		}
	}
	return true
}

// depths has, for each event, the length of the longest chain that ends in it.
func (h *history) depths() []int {
	depths := make([]int, len(h.owner))
	for e := range depths {
		for _, earlier := range h.where(func(a int) bool { return h.before[a][e] }) {
			depths[e] = max(depths[e], depths[earlier])
		}
		depths[e]++
	}
	return depths
}

func (h *history) vectors() string {
	return h.byEvent(func(e int) string {
		vector := make([]int, len(h.lines))
		for _, known := range h.where(func(a int) bool { return a == e || h.before[a][e] }) {
			vector[h.owner[known]]++
		}
		return list(vector)
	})
}

func TestFactsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(150) {
		g := rand.New(rand.NewPCG(seed, 0))
		h, cuts, frontier, inside := newHistory(g), 0, []int{}, 0
		for set := range 1 << len(h.owner) {
			if h.closed(set) {
				cuts++
			}
		}
		for _, line := range h.lines {
			kept := line[:g.IntN(len(line)+1)]
			for _, e := range kept {
				inside |= 1 << e
			}
			frontier = append(frontier, kept[max(len(kept)-1, 0):]...)
		}
		expect(t, fmt.Sprintf("algorithm: vector-clocks, %s, cut: %s, expect: {stamps: %s, before: %s, concurrent: %s, cut_consistent: %t, "+
			"consistent_cuts: %d, clock_condition: holds, converse: holds}", h.keys, list(frontier), h.vectors(),
			h.byEvent(func(e int) string { return list(h.where(func(a int) bool { return h.before[a][e] })) }),
			h.byEvent(func(e int) string {
				return list(h.where(func(a int) bool { return a != e && !h.before[a][e] && !h.before[e][a] }))
			}), h.closed(inside), cuts))

		depths := h.depths()
		misleading := h.where(func(b int) bool {
			return len(h.where(func(a int) bool { return depths[a] < depths[b] && !h.before[a][b] })) > 0
		})
		expect(t, fmt.Sprintf("algorithm: lamport-clocks, %s, expect: {stamps: %s, clock_condition: holds, converse: %t, cut_consistent: null}",
			h.keys, h.byEvent(func(e int) string { return fmt.Sprint(depths[e]) }), len(misleading) == 0))
	}
}

// The stamps are worked out from the words of each mistake.
func TestEachMistakeChangesAStampAndIsCaught(t *testing.T) {
	const figure = "processes: 3, events: {p1: [a, b, c], p2: [d, e, f], p3: [g, h]}, arrows: [a -> h, c -> d, f -> g]"
	for keys, stamps := range map[string]string{
		"lamport-clocks":                              "stamps.d: 4, stamps.g: 7, stamps.h: 8",
		"lamport-clocks, mistake: no-max":             "stamps.d: 1",
		"lamport-clocks, mistake: no-tick-on-receipt": "stamps.d: 3",
		"lamport-clocks, mistake: overwrites-clock":   "stamps.g: 7, stamps.h: 2",
		"lamport-clocks, mistake: sends-before-tick":  "stamps.d: 3, stamps.g: 5",
		"vector-clocks":                               "stamps.d: [3, 1, 0], stamps.h: [3, 3, 2]",
		"vector-clocks, mistake: no-max":              "stamps.d: [0, 1, 0]",
		"vector-clocks, mistake: no-tick-on-receipt":  "stamps.d: [3, 0, 0]",
		"vector-clocks, mistake: sender-entry-only":   "stamps.g: [0, 3, 1]",
		"vector-clocks, mistake: overwrites-clock":    "stamps.h: [1, 0, 2]",
	} {
		keys, right := "algorithm: "+keys+", "+figure, !strings.Contains(keys, "mistake")
		expect(t, fmt.Sprintf("%s, expect: {%s, clock_condition: %t}", keys, stamps, right))
		for _, plain := range []bool{false, true} {
			e, err := load(t, keys+", explore: {check: clock_condition}").Explore(t.Context(), lab.ExploreOptions{NoReduction: plain})
			if err != nil || (e.Verdict() == lab.Holds) != right || (e.Counterexample() == nil) != right {
				t.Errorf("%s: %v, %v", keys, e, err)
			}
		}
	}
}

// Every schedule gives the same stamps, so a search must agree with the figure's own run.
func TestSearchesAgreeWithTheRun(t *testing.T) {
	for seed := range uint64(40) {
		g := rand.New(rand.NewPCG(seed, 1))
		h, property := newHistory(g), []string{"clock_condition", "converse"}[g.IntN(2)]
		if strings.Count(h.keys, "->") > 6 {
			continue
		}
		s := load(t, fmt.Sprintf("algorithm: %s-clocks, %s%s, explore: {check: %s}", []string{"lamport", "vector"}[g.IntN(2)],
			[]string{"", "mistake: no-max, ", "mistake: overwrites-clock, "}[g.IntN(3)], h.keys, property))
		result, err := s.Run(t.Context(), lab.RunOptions{})
		if err != nil {
			t.Fatal(err)
		}
		want, _ := result.Fact(t.Context(), property)
		for _, plain := range []bool{false, true} {
			if e, err := s.Explore(t.Context(), lab.ExploreOptions{NoReduction: plain}); err != nil || string(e.Verdict()) != want.String() {
				t.Fatalf("seed %d: %v, %v, want %s", seed, e, err, want)
			}
		}
	}
}

func TestAScheduleCannotChangeTheFigure(t *testing.T) {
	expect(t, "algorithm: lamport-clocks, processes: 2, events: {p1: [a, b], p2: [c, d, e]}, arrows: [a -> e, b -> d], "+
		"schedule: [{event: p1, name: b}, {event: p1}, {duplicate: p1 -> p2}, {deliver: p1 -> p2}], expect: {stamps: {a: 1, b: 2, c: 1, d: 3, e: 4}}")
}

// wide has n processes with nine events each, and arrows that join the first few.
func wide(n, joined int) string {
	var lines, arrows []string
	for p := range n {
		lines = append(lines, strings.ReplaceAll("[#a, #b, #c, #d, #e, #f, #g, #h, #i]", "#", fmt.Sprint("e", p)))
		if 0 < p && p < joined {
			arrows = append(arrows, fmt.Sprintf("e%da->e%di", p-1, p))
		}
	}
	return fmt.Sprintf("algorithm: lamport-clocks, processes: %d, events: [%s], arrows: %s", n, strings.Join(lines, ", "), list(arrows))
}

func TestTooManyCutsAreUnknown(t *testing.T) {
	suite.Slow(t)
	expect(t, wide(8, 2)+", expect: {consistent_cuts: 99000000}") // one of the pair's 100 cuts has the receipt alone
	expect(t, wide(19, 0)+", expect: {consistent_cuts: unknown}")
	expect(t, wide(9, 9)+", expect: {consistent_cuts: unknown, stamps.e8i: 9}")
}

func TestArrowsAndAnswersAsPeopleTypeThem(t *testing.T) {
	for _, arrow := range []string{"b->c", "b → c", "b→c", "B --> C", "b => c", `" b  ->c "`} {
		expect(t, `algorithm: vector-clocks, processes: 3, events: {p1: [a, b], p2: c, p3: }, cut: [], arrows: [`+arrow+
			`], expect: {stamps.c: "(2,1,0)", before.c: "b a", concurrent.a: none, cut_consistent: yes}`)
	}
}

func TestBadInput(t *testing.T) {
	const events = "events: {p1: [a, x, b], p2: [c, d]}, "
	for keys, want := range map[string][]string{
		events + "arrows: [b -> c, d -> a]": {"the figure has a cycle: a → b → c → d → a", "turn an arrow round"},
		events + "arrows: [d -> c]":         {"cycle: c → d → c"},
		events + "arrows: [a -> a]":         {"cycle: a → a"},
		events + "arrows: [a -> z]":         {`no event is called "z"`, "use a, x, b, c or d"},
		events + "arrows: [p1 -> c]":        {"p1 is a process"},
		events + "arrows: [a c]":            {"not an arrow", "b -> c"},
		events + "arrows: {a: c}":           {"not an arrow"},
		events + "arrows: [a -> c -> b]":    {"several arrows"},
		events + "arrows: [a -> c, a->c]":   {"listed twice"},
		events + "cut: [a, b]":              {"two events of p1", "last event"},
		events + "cut: [z]":                 {`no event is called "z"`},
		events + "cut: {p1: a}":             {"a cut is a list"},
		events + "script: [{event: p1}]":    {"has no script"},
		events + "network: {delay: 2}":      {"has no network"},
		events + "expect: {stamps.z: 1}":    {`called "z"`},
		"events: {p1: [a], p2: [a]}":        {"a is named twice: p1 has it"},
		"events: {p1: [a], p2: [A]}":        {"differ only in letter case"},
		"events: {p1: a b}":                 {"write [a, b]"},
		"events: {p1: [a -> b]}":            {"under arrows"},
		"events: {p3: [a]}, cut: [a]":       {`no process is called "p3"`},
		"events: {}":                        {"no events"},
		"arrows: [a -> b]":                  {`"events" is missing`},
	} {
		_, err := lab.Load("s", []byte("{algorithm: vector-clocks, processes: 2, "+keys+"}"), lab.LoadOptions{})
		if err == nil || strings.Count(err.Error(), "s:1:") != 1 || slices.ContainsFunc(want, func(w string) bool { return !strings.Contains(err.Error(), w) }) {
			t.Errorf("%s: got %v, want one error with %q", keys, err, want)
		}
	}
}

func TestABlankFigureKeepsOnlyWhatIsGiven(t *testing.T) {
	result, err := load(t, "algorithm: vector-clocks, processes: 2, events: {p1: [a, b], p2: [c]}, arrows: [b -> c], cut: [a, c]").Run(t.Context(), lab.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, blank := range []bool{false, true} {
		var svg strings.Builder
		if err := result.Write(t.Context(), &svg, lab.WriteOptions{Format: "svg", Blank: blank}); err != nil {
			t.Fatal(err)
		}
		for text, want := range map[string]bool{">c<": true, "data-cut": true, ">(2,1)<": !blank, "m1(2,0)": !blank, "inconsistent": !blank,
			"The 4 consistent cuts": !blank, "(__,__)": blank} {
			if strings.Contains(svg.String(), text) != want {
				t.Errorf("blank is %t, and %q is there: %t", blank, text, !want)
			}
		}
	}
}
