package grader_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"coordlab/grader"
)

func handOut(t testing.TB, assignment, roster string) (dir string) {
	t.Helper()
	dir = folder(t, files{"a.yaml": assignment, "roster.csv": roster})
	options := grader.HandoutOptions{Roster: dir + "/roster.csv", Out: dir + "/class", Key: dir + "/key.csv"}
	if _, err := grader.WriteHandouts(t.Context(), dir+"/a.yaml", options); err != nil {
		t.Fatal(err)
	}
	return dir
}

// drawn lists what a student of the pinned assignment was handed.
func drawn(t *testing.T, dir, student string) string {
	_, fingerprints, _ := strings.Cut(read(t, dir, "class", student, "answers.yaml"), "fingerprint: ")
	text := fingerprints[:strings.Index(fingerprints, "}")+1] + "\n"
	for _, id := range []string{"ring", "bully", "mutex", "links", "consensus", "generals", "sizes"} {
		text += "# " + id + "\n" + read(t, dir, "class", student, id+".scenario.yaml")
	}
	return text
}

// Handouts outlive releases, so what is in version1 must never be updated.
func TestVariantsNeverChange(t *testing.T) {
	dir := handOut(t, read(t, "testdata/version1/variants.yaml"), "student\ns01\ns02\n")
	got := drawn(t, dir, "s01") + drawn(t, dir, "s02") + strings.ReplaceAll(read(t, dir, "key.csv"), "\r\n", "\n")
	if diff := udiff.Unified("pinned", "drawn", read(t, "testdata/version1/variants.txt"), got); diff != "" {
		t.Error(diff)
	}
}

func TestVariantsDependOnNothingElse(t *testing.T) {
	original := read(t, "testdata/version1/variants.yaml")
	want := drawn(t, handOut(t, original, "student\ns01\n"), "s01")
	edited := strings.NewReplacer("questions:\n", "questions:\n  - {id: new, points: 1, manual: {}}\n", "points: 1\n", "points: 2\n",
		"[ids, starters]", "[starters, ids]").Replace(original)
	dir := handOut(t, edited, "student,group,variant\na00,,\nS01,s01,\ns02,s01,\ns03,other,S01\n")
	for _, student := range []string{"S01", "s02", "s03"} {
		if got := drawn(t, dir, student); got != want {
			t.Error(udiff.Unified("s01", student, want, got))
		}
	}
	if drawn(t, dir, "a00") == want || drawn(t, handOut(t, strings.Replace(original, "secret: ", "secret: x", 1), "student\ns01\n"), "s01") == want {
		t.Error("the student or the secret makes no difference")
	}
}

func TestAChangedQuestionGoesToTheInstructor(t *testing.T) {
	assignment := question("predict: {scenario: "+ring+", vary: ids, ask: E1}") +
		"  - {id: q2, points: 1, predict: {scenario: " + ring + ", vary: ids, ask: E1}}\n"
	dir := handOut(t, assignment, "student\ns01\n")
	write(t, dir, files{"class/s01/answers.yaml": strings.ReplaceAll(read(t, dir, "class/s01/answers.yaml"), "E1:", "E1: holds"),
		"a.yaml": strings.Replace(strings.ReplaceAll(assignment, "[{elect: p2}]", "{Elect: P2}"), "P2", "P3", 1)})
	marks := grade(t, dir, grader.GradeOptions{}).Students[0].Questions
	if !marks[0].Pending || marks[0].Score != 0 {
		t.Errorf("q1 was marked: %+v", marks[0])
	}
	wantMark(t, marks[1], 1, "holds is right") // it was only retyped
}

func TestAQuestionThatBeginsToVaryGoesToTheInstructor(t *testing.T) {
	assignment := question("predict: {scenario: " + ring + ", ask: messages}")
	dir := handOut(t, assignment, "student\ns01\n")
	write(t, dir, files{"class/s01/answers.yaml": strings.Replace(read(t, dir, "class/s01/answers.yaml"), "messages:", "messages: 19", 1),
		"a.yaml": strings.Replace(assignment, "ask:", "vary: ids, ask:", 1)})
	if q := grade(t, dir, grader.GradeOptions{}).Students[0].Questions[0]; !q.Pending {
		t.Errorf("q1 was marked: %+v", q)
	}
}

func TestCheckingAnAssignment(t *testing.T) {
	targets := question("construct: {given: {algorithm: ring-election, processes: 3}, may_set: script, variants: [goal: {messages: 6}, goal: {messages: 7}]}")
	for _, c := range []struct {
		assignment, solution, want string
		ok                         bool
	}{
		{targets, "any_of: [script: {elect: p3}, script: {elect: p2}]", "solves every variant", true},
		{targets, "script: {elect: p3}", "solves 1 of the variants", false},
		{targets, "", "put a solution in solutions/q1.yaml", false},
		{question(construct("algorithm: ring-election, processes: 3", "script", "goal: {messages: 6}")), "script: {elect: p1}", "messages is 8, and should be 6", false},
		{question(construct("algorithm: ring-election, processes: 3, script: {elect: p1}", "ids, seed", "goal: {messages: 8}")), "seed: 1", "reaches the goal by itself", false},
		{question("predict: {scenario: " + ring + ", vary: starters, ask: coordinator}"), "", "coordinator: 100 of 100 students share", true},
		{question("predict: {scenario: " + ring + ", vary: ids, ask: messages, accept: {messages: 19}}"), "", "accept gives every variant the same", false},
		{question("predict: {scenario: " + ring + ", vary: starters, ask: coordinator, accept: {coordinator: p1}}"), "", "100 of 100", true},
		{question("predict: {scenario: {algorithm: byzantine, processes: 4, value: v, traitors: {p3: u}}, vary: traitors, ask: decisions.p2}"), "", "decisions has no entry for p2", false},
	} {
		dir := folder(t, files{"a.yaml": c.assignment})
		if c.solution != "" {
			write(t, dir, files{"solutions/q1.yaml": c.solution})
		}
		findings, err := grader.Check(t.Context(), dir+"/a.yaml", grader.CheckOptions{})
		if err != nil || len(findings) != 1 || findings[0].OK != c.ok {
			t.Errorf("%s: %v, %v", c.want, findings, err)
		}
		wantIn(t, fmt.Sprint(findings), c.want)
	}
}

func TestAStrangerIsNotMarkedOnAGuessedVariant(t *testing.T) {
	dir := folder(t, files{"roster.csv": "student\ns01\n", "class/visitor_9_1_answers.yaml": "q1: {E1: violated}\nq2: 4",
		"a.yaml": question("predict: {scenario: "+ring+", vary: ids, ask: E1}") + "  - {id: q2, points: 1, predict: {scenario: three-generals, ask: messages}}\n"})
	for _, roster := range []string{dir + "/roster.csv", ""} {
		students := grade(t, dir, grader.GradeOptions{Roster: roster}).Students
		marks := students[len(students)-1].Questions
		if !marks[0].Pending {
			t.Errorf("q1 was marked: %+v", marks[0])
		}
		wantMark(t, marks[1], 1, "4 is right")
	}
}

// The delays drawn for "stranger" outlast the run, which leaves ME2 unknown.
func TestAStrangersVariantCannotStopTheClass(t *testing.T) {
	dir := folder(t, files{"roster.csv": "student\ns01\n", "class/s01/answers.yaml": "q1: holds", "class/stranger/answers.yaml": "q1: holds",
		"a.yaml": question("predict: {scenario: {algorithm: ricart-agrawala, processes: 2, script: {request: p1}, until: 5}, vary: delays, ask: ME2}")})
	students := grade(t, dir, grader.GradeOptions{Roster: dir + "/roster.csv"}).Students
	wantMark(t, students[0].Questions[0], 12, "holds is right")
	if !students[1].Pending {
		t.Errorf("the stranger was marked: %+v", students[1])
	}
	wantError(t, dir, grader.GradeOptions{}, `in the variant of q1 for "stranger"`)
}
