package lab

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/testdata/suite"
)

func excerptOf(t *testing.T, r *Result, name string) string {
	t.Helper()
	lines, err := r.Excerpt(t.Context(), name)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return strings.Join(lines, "\n")
}

func TestExcerptsShowTheDecidingSteps(t *testing.T) {
	const (
		lateRequest = "algorithm: ricart-agrawala, processes: 4, clocks: [10, 30, 40, 3], script: [{request: [p1, p2, p3]}, {request: p4, at: 9}]"
		oneDiscard  = "algorithm: ring-election, processes: 20, script: [{elect: [p1, p2]}]"
		oneLie      = "algorithm: byzantine, processes: 10, value: v, traitors: {p3: {p9: u, p10: silent}}"
	)
	for _, c := range []struct {
		scenario, fact string
		shows, omits   []string
	}{
		{lateRequest, "timestamps.p4", []string{"clock 3 → 12", "clock 12 → 32", "clock 32 → 42", "request(43)"}, []string{"ENTERS", "leaves", "gets reply"}},
		{lateRequest, "timestamps", []string{"clock 3 → 12", "clock 12 → 32", "clock 32 → 42"}, []string{"ENTERS", "leaves"}},
		{lateRequest, "at.1.state.p4.clock", []string{"clock 32 → 42"}, []string{"tick 2", "p1 gets"}},
		{lateRequest, "entry_order", []string{"p1 gets request(31) from p2", "p2 leaves"}, nil},
		{oneDiscard, "messages", []string{"discarded", "it wins", "59 = 39 election + 20 elected"}, nil},
		{oneDiscard, "coordinator", []string{"discarded", "it wins"}, nil},
		{oneLie, "decisions", []string{"3:1:u to p9 (a LIE", "to p10 (the traitor stays SILENT"}, nil},
		{oneLie, "agreement", []string{"a LIE"}, nil},
		{oneLie, "decisions.p10", []string{"SILENT", "p10 ends round 2; DECIDES"}, []string{"p2 ends round 2"}},
		{"algorithm: fifo-multicast, processes: 2, script: [{multicast: p1}, {multicast: p1, at: 1}], network: {fifo: false, links: [{to: p2, during: [0, 0], delay: 5}]}",
			"delivered.p2", []string{"tick 2: p2 gets", "tick 5: p2 gets"}, []string{"p1 gets"}},
		{"algorithm: lamport-clocks, processes: 2, events: {p1: [a, b, c], p2: [d, e]}, arrows: [d -> a, b -> e]",
			"stamps.a", []string{"d with 1", "a with 2"}, []string{"STAMPS c", "STAMPS e"}},
		// Thousands of steps follow the suspicion, and the last heartbeat comes before it.
		{"algorithm: heartbeat, processes: 3, period: 2, timeout: 5, until: 3000, crashes: [{process: p3, at: 7}]",
			"suspects.p1", []string{"p3 CRASHES", "tick 7: p1 gets heartbeat from p3", "tick 12: p1 timer"}, []string{"tick 13"}},
	} {
		s, err := Load("s.yaml", []byte("{"+c.scenario+"}"), LoadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		r, _ := s.Run(t.Context(), RunOptions{})
		text := excerptOf(t, r, c.fact)
		for _, words := range slices.Concat(c.shows, c.omits) {
			if strings.Contains(text, words) != slices.Contains(c.shows, words) {
				t.Errorf("the excerpt for %s in %s is wrong about %q:\n%s", c.fact, c.scenario, words, text)
			}
		}
	}
}

var toldStep = regexp.MustCompile(`(?m)^step (\d+), tick (\d+): `)

// The ticks at which a fact changes are found from at.T facts, which share no code with excerpts.
func TestEveryFactsExcerptShowsWhereItChanges(t *testing.T) {
	suite.Slow(t)
	tried := map[string]bool{}
	for _, lesson := range Lessons() {
		s, _ := lesson.Load(LoadOptions{})
		if s.spec.Algorithm.New == nil || tried[s.Algorithm().Name()] && !suite.Full {
			continue
		}
		tried[s.Algorithm().Name()] = true
		r, _ := s.Run(t.Context(), RunOptions{})
		reported, named, variables := check.Defs(s.spec.Algorithm)
		for i := range variables {
			variables[i].Name = "state." + s.Processes()[len(s.Processes())-1] + "." + variables[i].Name
		}
		for _, def := range slices.Concat(reported, named, variables) {
			if _, err := s.Define(def.Name); err == nil { // a server has not its clients' variables
				checkExcerpt(t, lesson.Name(), r, def)
			}
		}
	}
	if len(tried) < len(Algorithms()) {
		t.Errorf("only %d of %d algorithms were tried", len(tried), len(Algorithms()))
	}
}

func checkExcerpt(t *testing.T, lesson string, r *Result, def fact.Def) {
	text := excerptOf(t, r, def.Name)
	var steps, ticks []string
	for _, m := range toldStep.FindAllStringSubmatch(text, -1) {
		steps, ticks = append(steps, m[1]), append(ticks, m[2])
	}
	fail := func(problem string, n int) {
		t.Errorf("%s, %s: %s %d:\n%s", lesson, def.Name, problem, n, text)
	}
	if text == "" || len(steps) > 24 {
		fail("its steps number", len(steps))
	}
	for _, v := range r.run.Verdicts() {
		if v.Name == def.Name && v.Evidence != nil && v.Evidence.Step > 0 && !slices.Contains(steps, fmt.Sprint(v.Evidence.Step)) {
			fail("it lacks the violation in step", v.Evidence.Step)
		}
	}
	if def.Type.Kind == fact.Property {
		return
	}
	names := make([]*check.Name, min(r.run.Time, 200))
	for tick := range names {
		names[tick], _ = check.ParseName(r.scenario.spec, fmt.Sprintf("at.%d.%s", tick, def.Name))
	}
	values, _ := r.run.Named(t.Context(), r.run.Options, names)
	for tick := 1; tick < len(values); tick++ {
		trimmed := strings.HasPrefix(text, "(") || def.Name == "time"
		if values[tick].String() != values[tick-1].String() && !trimmed && !slices.Contains(ticks, fmt.Sprint(tick)) {
			fail("it lacks the change at tick", tick)
		}
	}
}
