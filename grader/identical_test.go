package grader_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

func TestIdenticalConstructionsAreListed(t *testing.T) {
	dir := folder(t, files{"a.yaml": question(construct("algorithm: ring-election, processes: 3", "script", "goal: {messages: 6}")),
		"roster.csv":      "student,group\na,\nb,\nc,red\nd,red\ne,\nf,\n",
		"class/a/q1.yaml": "script: {elect: p3}", "class/b/q1.yaml": "# mine\nscript:\n  elect: p3\n", "class/red/q1.yaml": "script: {elect: p1}",
		"class/e/q1.yaml": "processes: 3", "class/f/q1.yaml": "processes: 3"})
	options := grader.GradeOptions{Roster: dir + "/roster.csv", Out: dir + "/out"}
	for _, options.Student = range []string{"", "b"} {
		report := grade(t, dir, options)
		wantMark(t, report.Students[0].Questions[0], 12, "")
		wantIn(t, fmt.Sprint(report.Notices), "q1 is identical, which changes no mark: a, b")
		wantFile(t, dir, "out/identical.csv", "question,set,student\nq1,1,a\nq1,1,b\n")
	}
}

func TestProgramsAreComparedAndLaidOut(t *testing.T) {
	suite.Slow(t)
	programs.Need(t, "python3")
	const program = "import json, sys, helper\nfor line in sys.stdin:\n    print(json.dumps({'state': {}, 'actions': []}), flush=True)\n"
	dir := handOut(t, question("implement: {file: ra.py, command: python3 ra.py, checks: {run: ricart-agrawala}}"), "student\na\nb\nc\nd\ne\n")
	write(t, dir, files{"class/a/ra.py": program, "class/a/helper.py": "x = 1\n", "class/c/ra.py": program, "class/c/helper.py": "x = 2\n",
		"class/b/ra.py": "# by b\r\n" + strings.ReplaceAll(program, "\n", "\r\n"), "class/b/helper.py": "x=1"})
	for _, student := range []string{"", "c"} {
		grade(t, dir, grader.GradeOptions{Out: dir + "/out", Student: student, Unconfined: true})
		wantFile(t, dir, "out/identical.csv", "question,set,student\nq1,1,a\nq1,1,b\n")
		wantFile(t, dir, "out/programs/q1/students/a/ra.py", program)
		wantFile(t, dir, "out/programs/q1/starter/ra.py", read(t, dir, "class/d/ra.py"))
		if entries, _ := os.ReadDir(dir + "/out/programs/q1/students/a"); len(entries) != 2 {
			t.Errorf("a's program is %v", entries)
		}
	}
}
