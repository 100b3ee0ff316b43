package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

// In q1 each of three processes sends two requests and two replies: 12 messages.
const servedAssignment = `title: Homework 3
secret: a phrase for these tests
questions:
  - {id: q1, points: 2.5, predict: {scenario: ../shared/all.yaml, ask: [messages]}}
  - id: q2
    points: 7.5
    predict:
      scenario: {algorithm: ring-election, processes: 9, script: [{elect: p1}]}
      vary: [ids]
      ask: [coordinator]
`

// A servedCourse is a folder with an assignment, a roster and the handouts.
type servedCourse struct {
	*testing.T
	dir string
}

func newServedCourse(t *testing.T, moreQuestions string) servedCourse {
	t.Parallel()
	c := servedCourse{t, t.TempDir()}
	c.write("hw/assignment.yaml", servedAssignment+moreQuestions)
	c.write("shared/all.yaml", "{algorithm: ricart-agrawala, processes: 3, script: [{request: all}]}")
	c.write("roster.csv", "\ufeffClass list\r\nStudent;Name;Email;Group\r\ns01;Ada One;s01@example.edu\r\ns02;Bé Two;s02@example.edu\r\n"+
		"s03;Cy Three;s03@example.edu;Team A\r\ns04;Di Four;s04@example.edu;Team A\r\ns05;Ed Five;s05@example.edu\r\n")
	c.run("coordlab", "handout", "hw/assignment.yaml", "--roster", "roster.csv", "--out", "handouts")
	return c
}

func (c servedCourse) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c servedCourse) write(name, text string) {
	c.check(writeFile(filepath.Join(c.dir, name), []byte(text)))
}

func (c servedCourse) read(name string) string { return readPage(c.T, filepath.Join(c.dir, name)) }

func (c servedCourse) try(argv ...string) (string, error) {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = c.dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (c servedCourse) run(argv ...string) string {
	c.Helper()
	out, err := c.try(argv...)
	if err != nil {
		c.Fatalf("%q: %v\n%s", argv, err, out)
	}
	return out
}

// answers has q2 right for the student's own variant.
func (c servedCourse) answers(student string, messages int) string {
	winner := c.run("coordlab", "run", "handouts/"+student+"/q2.scenario.yaml", "--fact", "coordinator")
	return fmt.Sprintf("q1: {messages: %d}\nq2:\n  coordinator: %s", messages, winner)
}

// zip takes names and contents in turn.
func (c servedCourse) zip(files ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		w, err := archive.Create(files[i])
		c.check(err)
		_, err = w.Write([]byte(files[i+1]))
		c.check(err)
	}
	c.check(archive.Close())
	return out.String()
}

// fills grades download.zip into a sheet, in which «x» is a cell that is empty before and x after.
func (c servedCourse) fills(sheet string, printed ...string) {
	filled := regexp.MustCompile(`«(.*?)»`)
	c.write("export.csv", filled.ReplaceAllString(sheet, ""))
	out := c.run("coordlab", "grade", "hw/assignment.yaml", "download.zip", "--roster", "roster.csv", "--gradebook", "export.csv", "--out", "results")
	if got, want := c.read("results/gradebook.csv"), filled.ReplaceAllString(sheet, "$1"); got != want {
		c.Errorf("got\n%s\nwant\n%s\nafter\n%s", got, want, out)
	}
	for _, pattern := range printed {
		if !regexp.MustCompile(pattern).MatchString(out) {
			c.Errorf("nothing matches %q in\n%s", pattern, out)
		}
	}
}

func TestCanvasDownloadToGradebook(t *testing.T) {
	c := newServedCourse(t, "")
	c.write("download.zip", c.zip(
		"oneada_101_9001_answers-1.yaml", c.answers("s01", 12),
		"twobé_LATE_102_9002_homework.zip", c.zip("hw/Answers.YML", c.answers("s02", 6), "__MACOSX/hw/._Answers.YML", "\x00"),
		"teama_104_9003_answers.yaml.txt", c.answers("s04", 12),
		"studenttest_199_9004_evil.zip", c.zip("../../answers.yaml", ""),
	))
	c.fills("Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Homework 3 (8),Current Score\r\n"+
		",,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,10.00,(read only)\r\n"+
		"\"One, Ada\",101,,s01@example.edu,A,4.00,«10»,80.00\r\n"+
		"\"Two, Bé\",102,,btwo,A,5.00,«7.5»,100.00\r\n"+
		"\"Three, Cy\",103,,cthree,A,,«10»,\r\n"+
		"\"Four, Di\",104,s04,dfour,A,,«10»,\r\n"+
		"\"Five, Ed\",105,s05,efive,A,1.00,,20.00\r\n",
		`(?i)late.*s02|s02.*late`, `(?i)missing.*s05|s05.*missing`, `studenttest_199.*leads out`)
}

func TestMoodleDownloadToWorksheet(t *testing.T) {
	c := newServedCourse(t, "")
	c.write("download.zip", c.zip(
		"A. One_71_assignsubmission_file/answers.yaml", c.answers("s01", 6),
		"Bé Two_72_assignsubmission_file_/answers.yaml", c.answers("s02", 12),
		"Bé Two_72_assignsubmission_file_/answers (1).yaml", c.answers("s02", 6),
		"Team A_71_assignsubmission_file/homework.zip", c.zip("answers.yaml", "q1: {messages: 12}"),
	))
	c.fills("\ufeffIdentifier;Full name;Email address;Status;Grade;Maximum Grade;Last modified (grade);Feedback comments\n"+
		"Participant 71;A. One;s01@example.edu;Submitted;«75»;100,00;-;«Marks by question: q1: 0 of 2.5, q2: 7.5 of 7.5»\n"+
		"Participant 72;Bé Two;s02@example.edu;Submitted;;100,00;-;\n"+
		"Participant 73;Cy Three;s03@example.edu;Submitted;«25»;100,00;-;See me\n"+
		"Participant 74;Di Four;s04@example.edu;Submitted;«25»;100,00;-;«Marks by question: q1: 2.5 of 2.5, q2: 0 of 7.5»\n"+
		"Participant 75;Ed Five;s05@example.edu;No submission;;100,00;-;\n",
		`could both be answers.yaml`, `scaled from the assignment's 10 points`)
}

// A program that tells p2 and enters at once passes the first check and fails the second.
const servedProgramQuestion = `  - id: q3
    points: 4
    implement:
      file: ra.py
      command: python3 ra.py
      checks:
        - {run: {algorithm: ricart-agrawala, processes: 2, script: [{request: p1}]}, expect: {ME1: holds}}
        - {run: ../shared/all.yaml, expect: {ME1: holds}}
`

const pryingProgram = `import json, os, sys
for secret in "source/settings.json", "submission_metadata.json":
    try:
        sys.exit(open(os.path.join(%q, secret)).read())
    except OSError:
        pass
tell = {"do": "send", "to": "p2", "message": {"type": "request"}}
for line in sys.stdin:
    asked = json.loads(line)["event"]["type"] == "request"
    print(json.dumps({"state": {}, "actions": [tell, {"do": "enter"}] * asked}), flush=True)
`

func TestGradescopeZipRunsItsOwnScripts(t *testing.T) {
	suite.Slow(t)
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("Gradescope runs Linux on amd64")
	}
	programs.Need(t, "bash")
	programs.Need(t, "python3") // so setup.sh has nothing to install
	c := newServedCourse(t, servedProgramQuestion)
	c.run("coordlab", "gradescope", "hw/assignment.yaml", "--roster", "roster.csv", "--out", "autograder.zip")
	archive, err := zip.OpenReader(filepath.Join(c.dir, "autograder.zip"))
	c.check(err)
	defer archive.Close()
	root := filepath.Join(c.dir, "autograder")
	script, err := fs.ReadFile(archive, "run_autograder")
	c.check(errors.Join(err, os.CopyFS(root+"/source", archive), os.WriteFile(root+"/run_autograder", script, 0o700)))
	c.check(errors.Join(os.RemoveAll(c.dir+"/hw"), os.RemoveAll(c.dir+"/shared"), os.Remove(c.dir+"/roster.csv")))
	c.run("bash", root+"/source/setup.sh")

	c.write("autograder/submission/hw/answers.yaml", c.answers("s02", 6))
	c.write("autograder/submission/ra.py", fmt.Sprintf(pryingProgram, root))
	for email, want := range map[string]string{
		"S02@example.edu":      "9.5: q1 0/2.5 after_published, q2 7.5/7.5 after_published, q3 2/4 visible",
		"stranger@example.edu": "0: q1 (pending) 0/2.5 after_published, q2 (pending) 0/7.5 after_published, q3 (pending) 0/4 visible",
	} {
		c.write("autograder/submission_metadata.json", `{"users": [{"email": "`+email+`", "id": 1, "name": "Bé Two"}]}`)
		c.run("bash", root+"/run_autograder")
		if got := c.gradescopeMarks(); got != want {
			t.Errorf("%s: got %s\n%s", email, got, c.read("autograder/results/results.json"))
		}
	}
}

func (c servedCourse) gradescopeMarks() string {
	var results struct {
		Score *float64
		Tests []struct {
			Name, Visibility string
			Score            *float64
			MaxScore         float64 `json:"max_score"`
		}
	}
	c.check(json.Unmarshal([]byte(c.read("autograder/results/results.json")), &results))
	var tests []string
	for _, test := range results.Tests {
		tests = append(tests, fmt.Sprintf("%s %v/%v %s", test.Name, *test.Score, test.MaxScore, test.Visibility))
	}
	return fmt.Sprint(*results.Score, ": ", strings.Join(tests, ", "))
}
