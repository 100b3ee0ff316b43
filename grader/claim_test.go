package grader_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab"
	"coordlab/lab/testdata/suite"
	"coordlab/lab/yamldoc"
)

func claim(scenario, property string) string {
	return "claim: {scenario: {" + scenario + "}, property: " + property + "}"
}

func markClaim(t *testing.T, body, answer, run string, options grader.GradeOptions) grader.Question {
	t.Helper()
	dir := folder(t, files{"a.yaml": question(body), "class/s01/answers.yaml": "q1: " + answer})
	if run != "" {
		write(t, dir, files{"class/s01/q1.yaml": run})
	}
	return grade(t, dir, options).Students[0].Questions[0]
}

const (
	// p1 asks and then tells p2, which asks. A slow request from p1 is then served second.
	toldToAsk = "processes: 2, script: [{request: p1}, {send: p1, to: p2}, {request: p2, at: 2}]"
	slowFirst = "network: {links: [{from: p1, to: server, delay: 9}]}"
	oneRound  = "algorithm: flooding-consensus, processes: 4, proposals: [1, 2, 3, 4], rounds: 1, explore: {crashes: 1}"
	three     = "algorithm: byzantine, processes: 3, value: v, explore: {traitors: 1, values: [u, v]}"
	asks      = "algorithm: central-server, processes: 2, script: {request: all}, explore: {"
	hasty     = "algorithm: bully, processes: 2, timeout: 2, script: {elect: p1}"
)

func TestClaims(t *testing.T) {
	server, ra := claim("algorithm: central-server, "+toldToAsk, "ME3"), claim("algorithm: ricart-agrawala, "+toldToAsk, "me3")
	for _, c := range []struct {
		name, body, answer, run string
		score                   float64
		feedback                string
	}{
		{"holds", ra, "holds", "", 12, "ME3 holds in every run"},
		{"holds, by name", ra, "{ME3: Yes}", "", 12, "ME3 holds in every run"},
		{"does not hold", server, "holds", "", 0, "This run violates it"},
		{"is not violated", ra, "violated", "network: {delay: 3}", 0, "no counterexample"},
		{"by delays", server, "violated", slowFirst, 12, "ME3 is violated"},
		{"by a schedule", server, "no", "schedule: [request: p1, {send: p1, to: p2}, deliver: p1 -> p2, request: p2, deliver: p2 -> server]", 12, "ME3 is violated"},
		{"at other ticks", server, "violated", slowFirst + "\nscript: [{request: p2, at: 5, hold: 3}, {request: P1}, {send: p1, to: p2, at: 1}]", 12, "ME3 is violated"},
		{"a guess", server, "violated", "", 0, "earns nothing without a run"},
		{"no counterexample", server, "violated", "network: {delay: 2}", 0, "q1.yaml, ME3 holds"},
		{"unanswered", server, "", "", 0, "unanswered"},
		{"unknown", ra, "unknown", "", 0, "needs holds or violated"},
		{"another script", server, "violated", slowFirst + "\nscript: [{request: p1}, {send: p1, to: p2}, {request: p2, at: 2}, {request: p2}]", 0, "not the script"},
		{"another order", server, "violated", "script: [{request: p1, at: 1}, {send: p1, to: p2}, {request: p2}]", 0, "not the script"},
		{"a further step", server, "violated", "schedule: [request: p1, {send: p1, to: p2}, deliver: p1 -> p2, request: p2, deliver: p2 -> server, {send: p2, to: p1}]", 0, "adds to the script"},
		{"another algorithm", ra, "violated", "algorithm: central-server\n" + slowFirst, 0, "is given"},
		{"loss", server, "violated", "network: {links: [{from: p1, to: server, lose: true}]}", 0, "not about runs with lost messages"},
		{"a crash that is not allowed", server, "violated", "schedule: [request: p1, crash: p1]", 0, "allows 0 more processes to crash"},
		{"a crash", claim(oneRound, "agreement"), "violated", "crashes: {process: p1, round: 1, reaches: p2}", 12, "agreement is violated"},
		{"two crashes", claim(oneRound, "agreement"), "violated", "crashes: {process: [p1, p4], round: 1, reaches: p2}", 0, "allows 1 more"},
		{"a recovery", claim(oneRound, "agreement"), "violated", "crashes: {process: p1, round: 1, reaches: p2, recover_at: 9}", 0, "allows 0 recoveries"},
		{"a slow round", claim(oneRound+", round_length: 1", "agreement"), "violated", "network: {links: {from: p1, to: p2, delay: 9}}", 0, "does not let you set network"},
		{"a loss", claim(asks+"losses: 1}", "ME2"), "violated", "schedule: [request: p1, lose: p1 -> server]", 12, "ME2 is violated"},
		{"a link's loss", claim(asks+"losses: 1}", "ME2"), "violated", "network: {links: {from: p1, lose: true}}", 12, "ME2 is violated"},
		{"a server recovers", claim(asks+"recoveries: 1}", "ME2"), "violated", "crashes: {process: server, at: 2, recover_at: 3}", 12, "ME2 is violated"},
		{"two losses", claim(asks+"losses: 1}", "ME2"), "violated", "network: {links: {to: server, lose: true}}", 0, "no more than 1 messages to be lost"},
		{"a duplicate", claim(asks+"losses: 1}", "ME2"), "violated", "network: {links: {from: p1, duplicate: true}}", 0, "duplicated messages"},
		{"it stays down", claim(asks+"recoveries: 1}", "ME2"), "violated", "crashes: {process: server}", 0, "crash for good"},
		{"a lie", claim(three, "integrity"), "violated", "traitors: {p3: u}", 12, "integrity is violated"},
		{"two liars", claim(three, "integrity"), "violated", "traitors: {p3: u, p1: v}", 0, "lies of 1 traitors"},
		{"other rules", claim(three, "integrity"), "violated", "traitors: {p3: u}\nfaults: 0", 0, "does not let you set faults"},
		{"a timer on time", claim(hasty, "E1"), "violated", "schedule: [elect: p1, timeout: p1]", 0, "fires a timer early"},
		{"an early timer", claim(hasty+", explore: {timing: asynchronous}", "E1"), "violated", "schedule: [elect: p1, timeout: p1]", 12, "E1 is violated"},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantMark(t, markClaim(t, c.body, c.answer, c.run, grader.GradeOptions{}), c.score, c.feedback)
		})
	}
	if q := markClaim(t, server, "", slowFirst, grader.GradeOptions{}); !q.Pending {
		t.Errorf("a counterexample without its verdict is in doubt: %+v", q)
	}
}

func TestHiddenAnswersSayNothingOfAClaimsKey(t *testing.T) {
	var said []string
	for _, algorithm := range []string{"central-server", "ricart-agrawala"} {
		q := markClaim(t, claim("algorithm: "+algorithm+", "+toldToAsk, "ME3"), "violated", "network: {delay: 2}", grader.GradeOptions{HideAnswers: true})
		said = append(said, q.Feedback)
	}
	if said[0] != said[1] {
		t.Errorf("the feedback tells them apart:\n%s\n\n%s", said[0], said[1])
	}
}

// With two rounds the claim holds, and with one it does not.
func TestAClaimsHandoutIsTheSameEitherWay(t *testing.T) {
	var all [2]string
	for i := range all {
		rounds := fmt.Sprint("rounds: ", i+1)
		dir := handOut(t, question(claim(strings.Replace(oneRound, "rounds: 1", rounds, 1), "agreement")), "student\ns01\n")
		wantIn(t, read(t, dir, "key.csv"), "agreement,"+[]string{"violated", "holds"}[i])
		write(t, dir, files{"class/s01/answers.yaml": read(t, dir, "class/s01/answers.yaml") + "  holds"})
		findings, err := grader.Check(t.Context(), dir+"/class/s01", grader.CheckOptions{})
		if err != nil || !findings[0].OK {
			t.Fatal(findings, err)
		}
		all[i] = fmt.Sprint(findings)
		err = fs.WalkDir(os.DirFS(dir+"/class/s01"), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				all[i] += name + strings.ReplaceAll(read(t, dir, "class/s01", name), rounds, "")
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if all[0] != all[1] {
		t.Errorf("the handouts differ:\n%s\n\n%s", all[0], all[1])
	}
}

const lessonStride = 5 // to save time

// Whatever a search finds in a lesson, with or without faults, must earn the marks.
func TestEverySearchsCounterexampleEarnsAClaimsMarks(t *testing.T) {
	suite.Slow(t)
	var items []string
	work := files{}
	for i, lesson := range lab.Lessons() {
		root, _ := yamldoc.Parse("", lesson.YAML())
		s, err := lesson.Load(lab.LoadOptions{})
		if err != nil || i%lessonStride > 0 || len(s.Processes()) > 3 || strings.Contains(string(lesson.YAML()), "during") || strings.Contains(string(lesson.YAML()), "random") {
			continue
		}
		for _, faults := range []string{"", "crashes: 1,", "traitors: 1, values: [u, v],", "recoveries: 1,", "losses: 1,", "duplicates: 1,", "timing: asynchronous,"} {
			for _, property := range s.Setup().Properties {
				search, _ := yamldoc.Parse("", fmt.Appendf(nil, "{%s check: %s}", faults, property))
				scenario := root.With("explore", search).With("schedule", yamldoc.Node{}).With("expect", yamldoc.Node{})
				s, err := lab.LoadNode(scenario, lab.LoadOptions{})
				if err != nil {
					continue
				}
				if e, err := s.Explore(t.Context(), lab.ExploreOptions{MaxStates: 300}); err == nil && e.Verdict() == lab.Violated {
					id := fmt.Sprint("q", len(items))
					items = append(items, fmt.Sprintf("{id: %s, points: 1, claim: {scenario: %[1]s.yaml, property: %s, max_states: 300}}", id, property))
					work[id+".yaml"], work["class/s01/"+id+".yaml"] = string(scenario.YAML()), string(e.Counterexample().YAML())
					work["class/s01/answers.yaml"] += id + ": violated\n"
				}
			}
		}
	}
	if len(items) < 20 {
		t.Fatalf("only %d claims were made", len(items))
	}
	for some := range slices.Chunk(items, 200) {
		work["a.yaml"] = "questions: [" + strings.Join(some, ",\n") + "]"
		for _, q := range grade(t, folder(t, work), grader.GradeOptions{}).Students[0].Questions {
			if q.Score != 1 {
				t.Errorf("%s\n%s", work["class/s01/"+q.ID+".yaml"], q.Feedback)
			}
		}
	}
}
