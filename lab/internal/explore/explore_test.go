package explore

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/testdata/scenariotest"
	"coordlab/lab/testdata/suite"
)

// read reads the entries of a scenario, written on one line.
func read(t testing.TB, entries string) *scenario.Scenario {
	t.Helper()
	return scenariotest.Read(t, "{"+entries+"}")
}

func explore(t testing.TB, s *scenario.Scenario, options Options) *Report {
	t.Helper()
	report, err := Search(t.Context(), s, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// refute wants a violation of a property, which an ordinary run of the saved file must show too.
func refute(t *testing.T, s *scenario.Scenario, options Options, property string) *Counterexample {
	t.Helper()
	report := explore(t, s, options)
	c := report.Counterexample
	if c == nil || c.Property == nil || c.Property.Name != property {
		t.Fatalf("want %s violated, got %s: %+v", property, report.Verdict(), c)
	}
	result, err := run.Run(t.Context(), c.Scenario, run.Options{Maker: options.Maker})
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range result.Verdicts() {
		if v.Name == property && v.Result != fact.Violated {
			t.Errorf("a whole run gives %s for\n%s", v.Result, c.YAML)
		}
	}
	return c
}

const (
	triangle = "algorithm: maekawa, processes: 3, voting_sets: {p1: [p1, p2], p2: [p2, p3], p3: [p3, p1]}, "
	fano     = "algorithm: maekawa, processes: 7, voting_sets: {p1: [p1, p2, p4], p2: [p2, p3, p5], p3: [p3, p4, p6], " +
		"p4: [p4, p5, p7], p5: [p5, p6, p1], p6: [p6, p7, p2], p7: [p7, p1, p3]}, "
	allAsk     = "script: [{request: all}]"
	threeAsk   = "script: [{request: [p1, p2, p3]}]"
	askThenAsk = "processes: 3, script: [{request: p1}, {send: p1, to: p3}, {request: p3}], explore: {check: [ME3]}"
	flooding   = "algorithm: flooding-consensus, processes: 4, proposals: [1, 2, 3, 4], faults: 2, explore: {crashes: 2}"
)

func generals(n, f int) string {
	return fmt.Sprintf("algorithm: byzantine, processes: %d, value: v, explore: {traitors: %d, values: [u, v]}", n, f)
}

func TestFinds(t *testing.T) {
	for _, c := range []struct {
		name, scenario, property string
		shortest                 int // or 0 where the search cannot afford to know
	}{
		// Three requests, their six messages and three votes.
		{"deadlock", triangle + allAsk, "ME2", 12},
		{"deadlock of seven", fano + allAsk, "ME2", 0},
		// Each asks, gets its own request and gets its own vote.
		{"sets that do not meet", "algorithm: maekawa, processes: 2, voting_sets: {p1: [p1], p2: [p2]}, " + allAsk, "ME1", 6},
		// p1 asks and writes; p3 reads, asks, is heard and gets the grant.
		{"server out of order", "algorithm: central-server, " + askThenAsk, "ME3", 6},
		// The token makes three hops, the first to p1 itself, beside the four steps of the script's chain.
		{"ring out of order", "algorithm: token-ring, " + askThenAsk, "ME3", 7},
		{"bully's return", "algorithm: bully, processes: 3, script: [{elect: p1}], crashes: [{process: p3, at: 0, recover_at: 99}]", "E1", -1},
		{"hasty bully", "algorithm: bully, processes: 3, script: [{elect: p1}], explore: {timing: asynchronous}", "E1", 2},
		{"too few rounds", flooding + ", rounds: 2", "agreement", 0},
		// Two orders arrive, two rounds end, p2's word reaches the silent p3, and p2 decides.
		{"three generals", generals(3, 1), "integrity", 6},
		{"hasty detector", "algorithm: heartbeat, processes: 2, period: 2, timeout: 5, until: 9, explore: {timing: asynchronous}", "accuracy", 1},
		// The request is made and lost.
		{"loss at some tick", "algorithm: central-server, processes: 1, script: [{request: p1}], " +
			"network: {links: [{type: request, during: [50, 60], lose: true}]}", "ME2", 2},
		{"a link that spares some", "algorithm: no-lock, processes: 2, script: [{request: p1}, {send: p1, to: p2}, {request: p2}], " +
			"network: {links: [{lose: true}, {during: [5, 6], lose: false}]}", "ME1", 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			found := refute(t, read(t, c.scenario), Options{}, c.property)
			if found.Shortest != (c.shortest != 0) || c.shortest > 0 && found.Steps != c.shortest {
				t.Errorf("%d steps, shortest: %v; want %d\n%s", found.Steps, found.Shortest, c.shortest, found.YAML)
			}
		})
	}
}

func TestFindsTwoTraitorsAmongSix(t *testing.T) {
	c := explore(t, read(t, generals(6, 2)), Options{MaxStates: 10_000}).Counterexample
	if c == nil || c.Shortest || c.Scenario.Traitors.Len() != 2 {
		t.Errorf("got %+v", c)
	}
}

func TestEachSafeguardIsNeeded(t *testing.T) {
	suite.Slow(t)
	const grid = "algorithm: maekawa-deadlock-free, processes: 4, " + threeAsk
	for _, mistake := range []string{"no-failed-to-displaced", "forgets-inquire"} {
		s := read(t, grid+", mistake: "+mistake)
		refute(t, s, Options{}, "ME2")
	}
	refute(t, read(t, grid+", network: {fifo: false}, explore: {check: [ME2]}"), Options{}, "ME2")
}

func TestProves(t *testing.T) {
	for scenario, properties := range map[string]int{
		"algorithm: ricart-agrawala, processes: 3, " + allAsk:                                        3,
		"algorithm: ricart-agrawala, " + askThenAsk:                                                  1,
		"algorithm: ring-election, processes: 8, ids: descending, script: [{elect: all}]":            2,
		"algorithm: maekawa-deadlock-free, processes: 4, " + threeAsk:                                2,
		"algorithm: token-ring, processes: 3, " + allAsk:                                             2,
		"algorithm: token-ring, processes: 3":                                                        2,
		"algorithm: heartbeat, processes: 3, period: 2, timeout: 3, until: 9, explore: {crashes: 1}": 2,
		flooding:       3,
		generals(4, 1): 3,
	} {
		report := explore(t, read(t, scenario), Options{})
		if report.Verdict() != fact.Holds || !report.Live || len(report.Checked) != properties {
			t.Errorf("%s: %s, live: %v, %d properties", scenario, report.Verdict(), report.Live, len(report.Checked))
		}
	}
}

// SPIN gives these counts for the models in cmd/coordlab/bench/testdata. Ricart–Agrawala's deferred
// requests are a set; as a queue, whose order no step reads, they would make 11,266 states.
func TestCountsEqualSpins(t *testing.T) {
	const safety = ", explore: {check: [ME1]}"
	for scenario, want := range map[string]int{
		triangle + allAsk + safety:                                     2_153,
		fano + threeAsk + safety:                                       38_250,
		"algorithm: ricart-agrawala, processes: 3, " + allAsk + safety: 10_998,
	} {
		if got := explore(t, read(t, scenario), Options{NoReduction: true}).States; got != want {
			t.Errorf("%s: %d states, want %d", scenario, got, want)
		}
	}
}

func TestLimitsNeverHold(t *testing.T) {
	s := read(t, "algorithm: ricart-agrawala, processes: 3, "+allAsk)
	for _, plain := range []bool{false, true} {
		whole := explore(t, s, Options{NoReduction: plain})
		if exact := explore(t, s, Options{NoReduction: plain, MaxStates: whole.States + 200}); exact.Verdict() != fact.Holds {
			t.Errorf("%s within a limit that is enough", exact.Verdict())
		}
		if short := explore(t, s, Options{NoReduction: plain, MaxStates: whole.States / 2}); short.Limit != StateLimit {
			t.Errorf("%s with half of the states", short.Verdict())
		}
	}
	late, cancel := context.WithDeadline(t.Context(), time.Now())
	defer cancel()
	if report, err := Search(late, s, Options{}); err != nil || report.Limit != TimeLimit {
		t.Errorf("after the deadline: %+v, %v", report, err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	report, err := Search(ctx, s, Options{NoReduction: true, Progress: func(states int) {
		if states > 100 {
			interrupt()
		}
	}})
	if err != nil || report.Limit != Interrupted || report.States == 0 {
		t.Errorf("interrupted: %+v, %v", report, err)
	}
}

func TestRandomRunsFindWhatLiesBeyondTheLimit(t *testing.T) {
	if c := refute(t, read(t, fano+allAsk), Options{NoReduction: true, MaxStates: 20_000}, "ME2"); c.Shortest {
		t.Error("a random run is called the shortest")
	}
}

func TestShrinkingDropsWhatDoesNotMatter(t *testing.T) {
	s := read(t, "algorithm: maekawa, processes: 4, voting_sets: {p1: [p1], p2: [p2], p3: [p3], p4: [p4]}, "+allAsk)
	if c := refute(t, s, Options{MaxStates: 1}, "ME1"); c.Shortest || c.Steps != 6 {
		t.Errorf("want only two processes' three steps each:\n%s", c.YAML)
	}
}

func TestRefusals(t *testing.T) {
	for scenario, want := range map[string]string{
		"algorithm: no-lock, processes: 65":                                                            "65 processes are too many",
		"algorithm: no-lock, processes: 14, explore: {crashes: 1}":                                     "with crashes or traitors",
		"algorithm: byzantine, processes: 13, value: v, faults: 1, explore: {crashes: 3, traitors: 3}": "ways to pick",
		"algorithm: no-lock, processes: 2, schedule: [{request: p1}]":                                  "only in the schedule",
	} {
		if _, err := Search(t.Context(), read(t, scenario), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", scenario, err, want)
		}
	}
}

func TestTheLargestGroupOfProcesses(t *testing.T) {
	s := read(t, fmt.Sprintf("algorithm: ring-election, processes: %d, script: [{elect: p1}]", MaxProcesses))
	// The first state, and one after the call and after each of 3N−1 messages.
	if report := explore(t, s, Options{}); report.Verdict() != fact.Holds || report.States != 3*MaxProcesses+1 {
		t.Errorf("%s with %d states", report.Verdict(), report.States)
	}
}
