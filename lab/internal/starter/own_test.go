package starter_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

var long = flag.Bool("long", false, "also run the searches and compilations that take seconds")

func load(t *testing.T, p *lab.Program, scenario string) *lab.Scenario {
	t.Helper()
	s, err := lab.Load("test.yaml", []byte("{"+scenario+"}"), lab.LoadOptions{})
	must(t, err)
	return s.WithProgram(p)
}

// expect runs a scenario that has an "expect".
func expect(t *testing.T, p *lab.Program, scenario string) {
	t.Helper()
	result := run(t, p, "{"+scenario+"}")
	must(t, result.Failure())
	must(t, result.CheckExpect(t.Context()))
}

// search wants the named property violated or, without one, all to hold. It returns the report.
func search(t *testing.T, p *lab.Program, scenario, violated string) string {
	t.Helper()
	found, err := load(t, p, scenario).Explore(t.Context(), lab.ExploreOptions{})
	must(t, err)
	var report strings.Builder
	must(t, found.Write(t.Context(), &report, lab.WriteOptions{}))
	if c := found.Counterexample(); violated == "" && found.Verdict() != lab.Holds || violated != "" && (c == nil || c.Property() != violated) {
		t.Errorf("%s: want %q violated:\n%s", scenario, violated, &report)
	}
	return strings.Join(strings.Fields(report.String()), " ")
}

func examined(t *testing.T, p *lab.Program, scenario string) *lab.ExamReport {
	t.Helper()
	exam, err := load(t, p, scenario).Examination(t.Context(), lab.ExamineOptions{})
	must(t, err)
	report, err := exam.Run(t.Context(), p)
	must(t, err)
	return report
}

func TestEveryProblemHasAStarterAndAnExamination(t *testing.T) {
	for _, bare := range suite.Sample(lab.Problems(), 3) {
		t.Run(bare.Name(), func(t *testing.T) {
			t.Parallel()
			idle := programs.Program{Algorithm: bare.Name(), Language: "python"}.Build(t)
			solvesNothing(t, bare, idle)
			exam, err := bare.Examination(t.Context(), lab.ExamineOptions{})
			if must(t, err); !*long {
				return
			}
			report, err := exam.Run(t.Context(), launch(t, idle))
			if must(t, err); report.Passed() {
				t.Error("the skeleton passes its examination")
			}
		})
	}
}

// These programs use only what their problem gives them, so they must pass as algorithms of their own.
func TestARightProgramPassesItsProblemsFirstRun(t *testing.T) {
	suite.Slow(t)
	for problem, name := range map[string]string{"log": "raft.py", "detection": "heartbeat.py", "clocks": "vector-clocks.py", "snapshot": "chandy-lamport.py"} {
		t.Run(problem, func(t *testing.T) {
			t.Parallel()
			bare, err := lab.FindAlgorithm(problem)
			must(t, err)
			starter, err := bare.Starter("python")
			must(t, err)
			source := programs.Find(t, name)
			source.Algorithm = problem
			p := launch(t, source.Build(t))
			must(t, run(t, p, string(starter.Files["scenarios/first.yaml"])).CheckExpect(t.Context()))
			kept := map[string]string{"clocks": "events: {p1: [a]}", "snapshot": "topology: ring, balances: [9, 9, 9]"}[problem]
			if kept != "" && !examined(t, p, "problem: "+problem+", processes: 3, "+kept).Passed() {
				t.Error("it fails its examination")
			}
		})
	}
}

func TestRaymond(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	source := programs.Own(t, "mutex.raymond.py")
	p, mutex := launch(t, source.Build(t)), "problem: mutex, settings: {holder: p1}, "
	// A lone request costs two messages for each link between the last process and the first.
	for topology, links := range map[string]int{"complete": 1, "star": 1, "tree": 3, "line": 8, "grid": 4, "two-way-ring": 1,
		"{p1: [p2, p3], p2: [p4, p5, p6], p6: [p7, p8], p7: p9}": 4} {
		expect(t, p, mutex+fmt.Sprintf("processes: 9, topology: %s, script: [{request: p9}], "+
			"expect: {entry_order: [p9], messages: %d, sent.request: %d, sent.other: 0}", topology, 2*links, links))
	}
	tree := mutex + "processes: 4, topology: tree, script: [{request: all}]"
	if report := search(t, p, tree, ""); !strings.Contains(report, "Not checked: ME3") {
		t.Error(report)
	}
	search(t, p, tree+", explore: {check: [ME3]}", "ME3")
	search(t, p, tree+", explore: {losses: 1}", "ME2")
	if !examined(t, p, tree).Passed() {
		t.Error("it fails its examination")
	}

	direct := launch(t, source.Edited(t, "self.world.neighbours[0]", `"p1"`).Build(t))
	if err := run(t, direct, "{"+tree+"}").Failure(); !strings.Contains(fmt.Sprint(err), "p4") {
		t.Errorf("p4 has no link to p1, but got %v", err)
	}
}

func TestHirschbergSinclair(t *testing.T) {
	t.Parallel()
	source, ring := programs.Own(t, "election.hirschberg-sinclair.py"), "problem: election, topology: two-way-ring, "
	p := launch(t, source.Build(t))
	// Alone, the highest sends 2(1 + 2 + 4) probes that are answered, and 2 × 8 that go right round.
	expect(t, p, ring+"processes: 8, script: [{elect: p8}], expect: {coordinator: p8, sent.probe: 30, sent.reply: 14, sent.elected: 8}")
	three := ring + "processes: 3, ids: [2, 3, 1], script: [{elect: [p1, p3]}]"
	search(t, p, three, "")
	search(t, launch(t, source.Edited(t, "            self.wake()\n        elif m.id == mine", "            pass\n        elif m.id == mine").Build(t)), three, "E2")
}

func TestPhaseKing(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	p := launch(t, programs.Own(t, "consensus.phase-king.py").Build(t))
	const four, five = "problem: consensus, rounds: 4, processes: 4, ", "problem: consensus, rounds: 4, processes: 5, "
	// Each of two phases has N(N−1) votes and N−1 words from the king.
	expect(t, p, five+"proposals: [u, u, v, v, u], expect: {messages: 48, decisions.p3: u}")
	// Three votes of four are not more than N/2 + f, so the loyal follow a traitorous king. Four of five are.
	expect(t, p, four+"proposals: [u, u, u, u], traitors: {p2: v}, expect: {integrity: violated, decisions.p1: v}")
	expect(t, p, five+"proposals: [u, u, u, u, u], traitors: {p2: v}, expect: {integrity: holds, decisions.p1: u}")

	report := search(t, p, five+"proposals: [u, u, u, u, u], traitors: {p5: {}}, explore: {traitors: 1, values: [v]}", "")
	if !strings.Contains(report, "p5 is a traitor") || !strings.Contains(report, `changes no field but "value"`) {
		t.Error(report)
	}
	if *long {
		search(t, p, five+"proposals: [u, u, v, v, u], explore: {traitors: 1}", "")
		search(t, p, four+"proposals: [u, u, v, v], explore: {traitors: 1, check: agreement}", "agreement")
	}
}

func TestPaxosNeedsStableStorage(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	source := programs.Own(t, "consensus.paxos.py")
	const scenario = "problem: consensus, processes: 3, proposals: [u, v, w], settings: {proposers: [p1, p2]}, explore: {recoveries: 1, check: agreement}"
	search(t, launch(t, source.Build(t)), scenario, "")
	search(t, launch(t, source.Edited(t, `"promised", "accepted", `, `"promised", `).Build(t)), scenario, "agreement")
}

func TestEachLanguageHasStableStorageCoinsAndTopologies(t *testing.T) {
	for _, name := range []string{"mutex.lottery.py", "mutex.lottery.go.txt", "mutex.lottery.java.txt"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := programs.Own(t, name)
			if source.Language != "python" {
				suite.Slow(t)
			}
			p := launch(t, source.Build(t))
			// The token outlives p2's crash, and side 1 of its coin is its second neighbour.
			expect(t, p, `problem: mutex, processes: 4, topology: line, settings: {holder: p2}, schedule: [{crash: p2}, {recover: p2},
				{request: p2}, {request: p1}, {request: p3}, {exit: p2}, {coin: p2, value: 1}], expect: {entry_order: [p2, p3]}`)
			must(t, p.Audit())
		})
	}
}
