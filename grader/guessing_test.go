package grader_test

import (
	"regexp"
	"strconv"
	"testing"

	"coordlab/grader"
	"coordlab/lab/testdata/suite"
)

// checkOne checks an assignment of one question, which may have a solution.
func checkOne(t *testing.T, body, solution string) grader.Finding {
	t.Helper()
	dir := folder(t, files{"a.yaml": question(body), "solutions/q1.yaml": solution})
	findings, err := grader.Check(t.Context(), dir+"/a.yaml", grader.CheckOptions{})
	if err != nil || len(findings) != 1 {
		t.Fatalf("%v, %v", findings, err)
	}
	return findings[0]
}

// The largest of five ids is in each place once in five times.
func TestBlindAttemptsWinAsOftenAsChanceSays(t *testing.T) {
	const given = "algorithm: ring-election, processes: 5, script: {elect: p1}"
	f := checkOne(t, construct(given, "ids", "goal: {coordinator: p2}"), "ids: [1, 5, 2, 3, 4]")
	counts := regexp.MustCompile(`warning: 20 of (\d+) blind attempts win`).FindStringSubmatch(f.Text)
	if counts == nil || !f.OK || !f.Warning {
		t.Fatalf("%+v", f)
	}
	if tries, _ := strconv.Atoi(counts[1]); tries < 60 || tries > 150 {
		t.Errorf("20 wins took %d tries, and should take about 100", tries)
	}
	if f = checkOne(t, construct(given, "ids", "goal: {coordinator: p2}, warm_up: true"), "ids: [1, 5, 2, 3, 4]"); !f.OK || f.Warning {
		t.Errorf("a warm-up may be easy: %+v", f)
	}
}

// Each goal is easy, and needs its own kind of key.
func TestBlindAttemptsFillInEveryKindOfKey(t *testing.T) {
	suite.Slow(t)
	for _, c := range []struct{ given, free, goal, solution string }{
		{"algorithm: ring-election, script: {elect: p1}", "processes", "messages: 8", "processes: 3"},
		{"algorithm: heartbeat, processes: 2, until: 12", "period, timeout", "accuracy: violated", "{period: 5, timeout: 2}"},
		{"algorithm: ricart-agrawala, processes: 2, script: {request: all}", "clocks", "entry_order: [p2, p1]", "clocks: [4, 1]"},
		{"algorithm: maekawa, processes: 3, script: {request: all}", "voting_sets", "deadlock: false, sets.size: null", "voting_sets: {p1: [p1], p2: [p1, p2], p3: [p1, p3]}"},
		{"algorithm: central-server, processes: 2, script: {request: p1}", "script", "entry_order: [p1, p2, p1]", "script: [{request: p1}, {request: p2}, {request: p1}]"},
		{"algorithm: central-server, processes: 2, script: {request: all}", "schedule", "entry_order: [p2, p1]", "schedule: [request: p2]"},
		{"algorithm: basic-multicast, processes: 2", "script", "delivered.p1: [b, a]", "script: [{multicast: p1, value: b}, {multicast: p1, value: a}]"},
		{"algorithm: central-server, processes: 2, script: {request: all}", "network.links", "entry_order: [p2, p1]", "network: {links: {from: p1, delay: 3}}"},
		{"algorithm: ricart-agrawala, processes: 2, script: {request: p1}", "network.partitions", "ME2: violated", "network: {partitions: {groups: [[p1]]}}"},
		{"algorithm: flooding-consensus, processes: 3, proposals: [1, 2, 3], rounds: 1", "crashes", "agreement: violated", "crashes: {process: p1, round: 1, reaches: [p2]}"},
		{"algorithm: majority-consensus, processes: 3", "proposals", "decisions.p1: tea", "proposals: [tea, tea, tea]"},
		{"algorithm: byzantine, processes: 3, value: v", "traitors", "integrity: violated", "traitors: {p3: u}"},
	} {
		f := checkOne(t, construct(c.given, c.free, "goal: {"+c.goal+"}"), c.solution)
		if !f.OK || !f.Warning {
			t.Errorf("%s: %+v", c.free, f)
		}
	}
}

func TestASharedAnswerIsAWarning(t *testing.T) {
	dir := folder(t, files{"a.yaml": question("predict: {scenario: " + ring + ", vary: starters, ask: coordinator}"), "five.csv": "student\na\nb\nc\nd\ne"})
	if f, err := grader.Check(t.Context(), dir+"/a.yaml", grader.CheckOptions{Roster: dir + "/five.csv"}); err != nil || f[0].Warning {
		t.Errorf("five students may agree by chance: %v, %v", f, err)
	}
	for vary, warns := range map[string]bool{"": true, "vary: starters,": true, "vary: ids,": false} {
		if f := checkOne(t, "predict: {scenario: "+ring+", "+vary+" ask: coordinator}", ""); !f.OK || f.Warning != warns {
			t.Errorf("%q: %+v", vary, f)
		}
	}
}
