package grader_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

// Of the ring's 19 messages, 8 are elected.
func ringClass(t *testing.T) string {
	return folder(t, files{"a.yaml": question("predict: {scenario: " + ring + ", ask: [messages, coordinator]}"),
		"class/ann/answers.yaml": "q1: {messages: 11, coordinator: p5}", "class/bob/answers.yaml": "q1: {messages: 11}",
		"class/cat/answers.yaml": "q1: {messages: 19, coordinator: p5}", "class/dan/answers.yaml": "q1: {messages: 777, coordinator: p1}"})
}

func TestTheCausesOfWrongPredictionsAreNamedAndCounted(t *testing.T) {
	dir := ringClass(t)
	out := filepath.Join(dir, "out")
	students := grade(t, dir, grader.GradeOptions{Out: out}).Students
	// With no coordinator to go by, a winner that announces nothing fits too.
	for i, want := range [][]string{{"omits-elected"}, {"no-announcement", "omits-elected"}, nil, nil} {
		got := students[i].Questions[0].Diagnosis
		if !slices.Equal(slices.DeleteFunc(slices.Clone(got), func(name string) bool { return want != nil && !slices.Contains(want, name) }), want) {
			t.Errorf("%s has the diagnosis %v, want %v", students[i].ID, got, want)
		}
	}
	wantMark(t, students[0].Questions[0], 6, "what you get if you leave out the elected messages")
	wantMark(t, students[1].Questions[0], 0, "Several causes fit")
	summary := read(t, out, "summary.txt")
	wantIn(t, summary, "q1: 2 × omits-elected: you leave out the elected messages")
	if grade(t, dir, grader.GradeOptions{Out: out, Student: "cat"}); read(t, out, "summary.txt") != summary {
		t.Errorf("marking one student again changes the summary to\n%s", read(t, out, "summary.txt"))
	}
}

func TestADiagnosisGivesNothingAwayWhereAnswersAreHidden(t *testing.T) {
	dir := ringClass(t)
	out := filepath.Join(dir, "out")
	report := grade(t, dir, grader.GradeOptions{Out: out, HideAnswers: true})
	ann := report.Students[0].Questions[0]
	if !slices.Contains(ann.Diagnosis, "omits-elected") {
		t.Errorf("the instructor is told %v", ann.Diagnosis)
	}
	seen, feedback := ann.Feedback, os.DirFS(filepath.Join(out, "feedback"))
	names, _ := fs.Glob(feedback, "*/*")
	for _, name := range names {
		seen += read(t, out, "feedback", name)
	}
	if len(names) != 8 || strings.Contains(seen, "elected") || strings.Contains(seen, "what you get") {
		t.Errorf("in %v, students see:\n%s", names, seen)
	}
}

func TestAGuessAtAVerdictGetsNoCauseThatAnotherAnswerRulesOut(t *testing.T) {
	const tie = "predict: {scenario: {algorithm: ricart-agrawala, processes: 2, script: {request: all}}, ask: [ME1, entry_times]}"
	if q := markOne(t, tie, "answers.yaml", "q1: {ME1: violated, entry_times: [2, 4]}"); q.Score != 6 || q.Diagnosis != nil {
		t.Errorf("with the right times: %+v", q)
	}
	if q := markOne(t, tie, "answers.yaml", "q1: {ME1: violated, entry_times: [2, 2]}"); !slices.Contains(q.Diagnosis, "no-tie-break") || q.Doubtful != nil {
		t.Errorf("with both entering at once: %+v", q)
	}
	if q := markOne(t, tie, "answers.yaml", "q1: {ME1: violated}"); !slices.Contains(q.Doubtful, "no-tie-break") || !strings.Contains(q.Feedback, "coincidence") {
		t.Errorf("with nothing else to go by: %+v", q)
	}
}

const tieCheck = "{run: {algorithm: ricart-agrawala, processes: 2, script: {request: all}}"

func TestAFailingProgramIsToldItsRuleUnlessTheCheckIsHidden(t *testing.T) {
	suite.Slow(t)
	programs.Need(t, "python3")
	wrong := programs.Find(t, "ricart-agrawala.py").Edited(t, "self.stamp < (theirs, self.world.ids[sender])", "self.stamp[0] < theirs")
	for _, hidden := range []string{"false", "true"} {
		q := markOne(t, "implement: {file: ra.py, command: python3 ra.py, checks: ["+tieCheck+", hidden: "+hidden+"}]}", "ra.py", wrong.Source)
		told := strings.Contains(q.Feedback, "(no-tie-break)") && strings.Contains(q.Feedback, "when p1 gets request(1) from p2")
		if !slices.Contains(q.Diagnosis, "no-tie-break") || hidden == "false" && !told || hidden == "true" && strings.Contains(q.Feedback, "RA2") {
			t.Errorf("with hidden: %s, got %v and\n%s", hidden, q.Diagnosis, q.Feedback)
		}
	}
}

// Without the larger clock, p2 overtakes p1, which two checks see in different ways.
func TestOneNamedMistakeIsOneFault(t *testing.T) {
	programs.Need(t, "python3")
	wrong := programs.Find(t, "ricart-agrawala.py").Edited(t, "max(self.clock, theirs)", "self.clock")
	const run = "run: {algorithm: ricart-agrawala, processes: 2, clocks: [9, 0], script: [{request: p1}, {at: 2, request: p2}], " +
		"network: {fifo: false, links: {from: p2, type: reply, delay: 5}}}"
	q := markOne(t, "implement: {file: ra.py, command: python3 -S ra.py, checks: [{"+run+", expect: {ME3: holds}}, {"+run+", expect: {entry_order: [p1, p2]}}]}",
		"ra.py", wrong.Source)
	if wantIn(t, q.Feedback, "Fault 1", "(no-max)"); strings.Contains(q.Feedback, "Fault 2") || len(q.Mistakes) != 2 {
		t.Error(q.Feedback)
	}
}

func TestCheckNamesTheMistakesThatWouldPass(t *testing.T) {
	suite.Slow(t)
	programs.Need(t, "python3")
	check := func(checks string) string {
		dir := folder(t, files{"a.yaml": question("implement: {file: ra.py, command: python3 ra.py, checks: [" + checks + "]}")})
		findings, err := grader.Check(t.Context(), filepath.Join(dir, "a.yaml"), grader.CheckOptions{Unconfined: true})
		if err != nil {
			t.Fatal(err)
		}
		return findings[len(findings)-1].Text
	}
	// One tie shows no-tie-break, but nobody asks twice and the clocks are even.
	text := check(tieCheck + "}, {examine: ricart-agrawala, weight: 0}")
	if wantIn(t, text, "keeps-deferred: rule RA4", "no-max: rule RA5"); strings.Contains(text, "no-tie-break") || strings.Contains(text, "higher-id-wins") {
		t.Errorf("it names a mistake that is caught, or harmless:\n%s", text)
	}
	wantIn(t, check("{examine: ricart-agrawala}"), "the checks catch all")
}
