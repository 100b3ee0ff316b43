package grader_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

func TestAFileThatIsNotPlainTextIsHeld(t *testing.T) {
	predict := "predict: {scenario: " + generals + ", ask: [decisions.p2]}"
	for _, c := range []struct{ question, file, text, cause string }{
		{predict, "answers.yaml", "{\\rtf1\\ansi\n\\f0 q1: bottom}", "save as plain text"},
		{predict, "answers.yaml", "PK\x03\x04\x14\x00", "save as plain text"},
		{predict, "answers.yaml", "<html><p>q1: bottom</p></html>", "save as plain text"},
		{predict, "answers.yaml", "q\x001\x00:\x00 \x00u\x00", "save it as plain text"},
		{predict, "answers.yaml", "q1: \xa1\xd1", "UTF-8"},
		{predict, "answers.yaml", "q1:\n  decisions.p2: \xa1\xd1", "UTF-8"},
		{predict, "answers.yaml", "q1: bottom\n#" + strings.Repeat("x", 600_000), "limit"},
		{construct("algorithm: bully, processes: 2", "script", "goal: {E2: holds}"), "q1.yaml", "{\\rtf1 script: \\{elect: p1\\}}", "save as plain text"},
	} {
		if q := markOne(t, c.question, c.file, c.text); !q.Pending || !strings.Contains(q.Notice, c.cause) || !strings.Contains(q.Feedback, c.cause) {
			t.Errorf("%.40q: %+v", c.text, q)
		}
	}
}

func TestAMistakeOutsideAnAnswerIsNoZeroForIt(t *testing.T) {
	const ask = "predict: {scenario: three-generals, ask: messages}"
	for _, answers := range []string{"q1:4", "Q1 - 4", "- q1: 4", "  q0: [\n  q1: 4", "q0: 1\nq1 = 4", "q0: [1,\n  q1: 4", "q1: {messages: 4}\nThank you!", "student:\n  q1: 4"} {
		if q := markOne(t, ask, "answers.yaml", answers); !q.Pending || !strings.Contains(q.Notice, "answers.yaml") {
			t.Errorf("%q: %+v", answers, q)
		}
	}
	dir := folder(t, files{"a.yaml": question(ask) + "  - {id: q2, points: 1, " + ask + "}\n", "class/s1/answers.yaml": "fingerprint: {q1: ''}\nq2: [4"})
	marks := grade(t, dir, grader.GradeOptions{}).Students[0].Questions
	wantMark(t, marks[0], 0, "unanswered")
	wantMark(t, marks[1], 0, "answers.yaml:2")
}

func TestAScenarioWithOneMeaningIsRead(t *testing.T) {
	q := construct("algorithm: bully, processes: 2", "script", "goal: {E2: holds}")
	for _, scenario := range []string{"```yaml\nscript: {elect: p1}\n```\n", "script: {elect: ｐ１}"} {
		wantMark(t, markOne(t, q, "q1.yaml", scenario), 12, "")
	}
	wantMark(t, markOne(t, q, "q1.yaml", "```\nscript: {elect: p9}\n```"), 0, "Markdown fence")
}

func TestOneCauseIsOneLineForTheInstructor(t *testing.T) {
	dir := folder(t, files{"a.yaml": homework, "class/s1/answers.yaml": `{\rtf1 a}`, "class/s2/answers.yaml": `{\rtf1 b}`})
	grade(t, dir, grader.GradeOptions{Out: dir + "/out"})
	wantIn(t, read(t, dir, "out/summary.txt"), "\n  s1, s2, q1: answers.yaml:1:1: this is rich text, not plain text; save as plain text")
}

func TestAnotherVersionOfAFileHoldsAWrongMark(t *testing.T) {
	dir := folder(t, files{"a.yaml": homework + "  - {id: q3, points: 1, " + construct("algorithm: bully, processes: 2", "script", "goal: {messages: 3}") + "}\n",
		"class/s1/answers.yaml": halfRight, "class/s1/answers_final.yaml": allRight, "class/s1/q3.yaml": "", "class/s1/Q3 mine.txt": "",
		"class/s2/answers.yaml": allRight, "class/s2/answers_old.yaml": halfRight, "class/s2/q3.yaml": "", "class/s2/q3.scenario.yaml": "",
		"class/s3/answers.yaml": halfRight, "class/s3/answers.pdf": "", "class/s3/q3.yaml": "", "class/s3/q3.svg": "",
		"class/s4/answers.yaml": "q1:", "class/s4/answers.docx": "", "class/s4/q3.yaml": "", "class/s4/q4_old.yaml": ""})
	var got string
	for _, s := range grade(t, dir, grader.GradeOptions{}).Students {
		got += fmt.Sprintln(s.ID, s.Questions[0].Pending, s.Questions[1].Pending)
	}
	if got != "s1 true true\ns2 false false\ns3 false false\ns4 true false\n" {
		t.Errorf("pending:\n%s", got)
	}
}

func TestAnAnswerWithOneMeaningIsRead(t *testing.T) {
	ask := func(facts string) string {
		return "predict: {scenario: {algorithm: ricart-agrawala, processes: 2, clocks: [40, 33], script: {request: all}}, ask: [" + facts + "]}"
	}
	for _, answers := range []string{
		"q1:\n  entry_order: (p2,p1)\n  timestamps: <41, 34>  # (so)",
		"q1:\n  entry_order:p2, p1\n  timestamps = [41, 34]",
		"q1: {entry_order: (p2, p1), timestamps: ⟨41,34⟩}",
		"q1:\r\n  - entry_order: <p2, p1>\r\n  - timestamps: (41, 34)\r\n",
		"```yaml\nq1:\n\tentry_order: （ｐ２，ｐ１）\n\ttimestamps: [41, 34].\n```\n",
		"q1:\n\tentry_order: p2, p1\n  timestamps:\n\tp1: 41\n\tp2: 34\n",
		`{"q1": {"entry_order": "(p2 -> p1)", "timestamps": [41, 34]}}`,
	} {
		wantMark(t, markOne(t, ask("entry_order, timestamps"), "answers.yaml", answers), 12, "")
	}
	wantMark(t, markOne(t, ask("entry_order"), "answers.yaml", "q1: (p1, p2)"), 0, "[p1, p2] is wrong")
}

// pasteBack answers a question about each named fact of a run with what --fact prints.
func pasteBack(t *testing.T, scenario string, names ...string) {
	t.Helper()
	s, err := lab.Load("s.yaml", []byte(scenario), lab.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	result, err := s.Run(t.Context(), lab.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Facts() {
		names = append(names, f.Name())
	}
	var asked []string
	answers := "q1:\n"
	for _, name := range names {
		if f, err := result.Fact(t.Context(), name); err == nil && f.String() != "unknown" {
			asked, answers = append(asked, strconv.Quote(name)), answers+fmt.Sprintf("  %s: %s\n", name, f)
		}
	}
	dir := folder(t, files{"a.yaml": question("predict: {scenario: s.yaml, ask: [" + strings.Join(asked, ", ") + "]}"), "s.yaml": scenario,
		"class/plain/answers.yaml": answers, "class/ascii/answers.yaml": lab.ASCII(answers)})
	for _, student := range grade(t, dir, grader.GradeOptions{}).Students {
		wantMark(t, student.Questions[0], 12, "")
	}
}

func TestEveryPrintedFactIsAcceptedBack(t *testing.T) {
	for _, lesson := range suite.Sample(lab.Lessons(), 30) {
		t.Run(lesson.Name(), func(t *testing.T) { pasteBack(t, string(lesson.YAML())) })
	}
	for _, value := range []string{"*x", "&x", "!x", "#x", "a #b", "|", ">x", "'x", `"x"`, "@x", "%x", "`x", "-", "- x", "? x", "why?",
		"~", "(a)", "<a>", "a b", "1.0", "none", "true", `a\b`, "a;b", "<<", "=", "v."} {
		t.Run(value, func(t *testing.T) {
			quoted, _ := json.Marshal(value)
			pasteBack(t, fmt.Sprintf("{algorithm: byzantine, processes: 4, value: %s, traitors: {p4: {p2: u}}}", quoted), "decisions.p2", "heard.p2")
		})
	}
}

func TestAWrongAwkwardValueCostsOnlyItself(t *testing.T) {
	q := "predict: {scenario: {algorithm: byzantine, processes: 4, value: '*x', traitors: {p4: '*y'}}, ask: [decisions.p2, messages]}"
	wantMark(t, markOne(t, q, "answers.yaml", "q1:\n  decisions.p2: *y\n  messages: 9"), 6, "*y is wrong")
}

func TestAnEssayReachesTheInstructorWhole(t *testing.T) {
	for typed, want := range map[string]string{
		"q1: Rule #2 is broken\n":                       "to mark: Rule #2 is broken",
		"q1: #2 is broken\n# of the handout\n":          "to mark: #2 is broken",
		"q1: Rule #2 is broken\n  by the (slow) link\n": "to mark: Rule #2 is broken by the (slow) link",
		"q1: |\n  # One\n  Rule #2\n":                   "to mark: # One Rule #2",
		"q1: &c. and so on\n":                           "to mark: &c. and so on",
		"q1: The reason: delay\n":                       "to mark: The reason: delay",
		"q1: \"Rule #2\"\n":                             "to mark: Rule #2",
		"q1: |\n":                                       "to mark, but it is unanswered",
	} {
		if got, _, _ := strings.Cut(markOne(t, "manual: {}", "answers.yaml", typed).Notice, "\n"); got != want {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}
