package grader_test

import (
	"strings"
	"testing"

	"coordlab/grader"
)

// Started by 17, three hops before 28, this ring of 8 costs 2N + d = 19 messages.
const ring = `{algorithm: ring-election, processes: 8, ids: [3, 17, 24, 1, 28, 15, 9, 4], script: [{elect: p2}]}`

// The commander's three orders differ, so each lieutenant decides ⊥.
const generals = `{algorithm: byzantine, processes: 4, value: v, traitors: {p1: {p2: u, p3: v, p4: w}}}`

func TestPredictions(t *testing.T) {
	both := "predict: {scenario: " + ring + ", ask: [messages, coordinator]}"
	decisions := "predict: {scenario: " + generals + ", ask: [decisions]}"
	order := "predict: {scenario: {algorithm: ricart-agrawala, processes: 2, clocks: [40, 33], script: {request: all}}, ask: [entry_order, ME1]"
	oneIn21 := "predict: {scenario: {algorithm: ricart-agrawala, processes: 2, script: {request: all, hold: 20}}, ask: throughput}"
	for _, c := range []struct {
		name, question, answers string
		score                   float64
		feedback                string
	}{
		{"right", both, "q1: {messages: 19, coordinator: p5}", 12, "messages: 19 is right"},
		{"by id, in another case", both, "Q1: {Messages: '19', COORDINATOR: 28}", 12, ""},
		{"with dashes", both, "q1:\n  - messages: 19\n  - coordinator: p5", 12, ""},
		{"half", both, "q1: {messages: 23, coordinator: P5}", 6, "23 is wrong\n    the answer is 19\n    step "},
		{"blank", both, "q1:\n  messages:\n  coordinator: p5", 6, "messages: unanswered"},
		{"empty file", both, "", 0, "unanswered"},
		{"misspelt", both, "q1: {mesages: 19, coordinator: p5}", 6, `does not ask for "mesages"`},
		{"not a number", both, "q1: {messages: many, coordinator: p5}", 6, "answers.yaml:1:16"},
		{"two guesses", both, "q1: {messages: [19, 23], coordinator: p5}", 6, "cannot be read"},
		{"a repeated key", both, "q1: {messages: 23, messages: 19, coordinator: p5}", 6, "repeated"},
		{"a repeated question", both, "q1: {messages: 23}\nq1: {messages: 19}", 0, "repeated"},
		{"another question is broken", both, "q0: {a: [\nq1: {messages: 19, coordinator: p5}", 12, ""},
		{"its own part is broken", both, "q0: 1\nq1: {messages: [19", 0, "answers.yaml:2"},
		{"weights", strings.TrimSuffix(both, "}") + ", weights: {messages: 3}}", "q1: {messages: 19}", 9, ""},
		{"accepted", strings.TrimSuffix(both, "}") + ", accept: {messages: [11, 20]}}", "q1: {messages: 11}", 6, "11 is right"},
		{"by entry", decisions, "q1: {decisions: {p2: bottom, p3: ⊥, p4: w}}", 8, "2 of 3 entries"},
		{"without the only fact's name", decisions, "q1: {p2: bottom, p3: bottom, p4: bottom}", 12, ""},
		{"a path written out", "predict: {scenario: " + generals + ", ask: [decisions.p2, messages]}", "q1: {decisions: {p2: bottom}, messages: 9}", 12, ""},
		{"by meaning", order + "}", "q1:\n  entry_order: P2, p1\n  me1: yes", 12, ""},
		{"an accepted list", order + ", accept: {entry_order: [p1, p2]}}", "q1: {entry_order: [p1, p2]}", 6, ""},
		{"is not two answers", order + ", accept: {entry_order: [p1, p2]}}", "q1: {entry_order: [p1]}", 0, ""},
		{"a rounded decimal", oneIn21, "q1: 0.05", 12, "throughput: 0.05 is right"},
		{"a fraction is exact", oneIn21, "q1: 1/20", 0, "throughput: 1/20 is wrong"},
		{"a lesson", "predict: {scenario: three-generals, ask: messages}", "q1: 4", 12, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantMark(t, markOne(t, c.question, "answers.yaml", c.answers), c.score, c.feedback)
		})
	}
}

func TestHiddenAnswersStayOutOfFeedback(t *testing.T) {
	dir := folder(t, files{"a.yaml": question("predict: {scenario: " + ring + ", ask: [messages, coordinator]}"),
		"class/s01/answers.yaml": "q1: {messages: 23, coordinator: p1}"})
	grade(t, dir, grader.GradeOptions{HideAnswers: true, Out: dir + "/out"})
	want := "Assignment\ns01: 0 of 12\n\nq1: 0 of 12\n  messages: 23 is wrong\n  coordinator: p1 is wrong\n"
	if got := read(t, dir, "out/feedback/s01/feedback.txt"); got != want {
		t.Errorf("got\n%s", got)
	}
	if page := read(t, dir, "out/feedback/s01/feedback.html"); strings.Contains(page, "<img") || strings.Contains(page, "p5") {
		t.Errorf("the page gives the run away:\n%s", page)
	}
}
