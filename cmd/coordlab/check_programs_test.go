package main

import (
	"math"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/shlex"

	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

// replay runs the commands that a report gives, in the student's folder, and returns what the last prints.
func (c course) replay(report, folder string) (out string) {
	c.Helper()
	commands := regexp.MustCompile(`(?m)^ +(coordlab (?:run|explore|examine) .*)$`).FindAllStringSubmatch(report, -1)
	if commands == nil {
		c.Fatalf("no command in:\n%s", report)
	}
	for _, command := range commands {
		words, _ := shlex.Split(command[1])
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir = c.dir + "/" + folder
		printed, err := cmd.CombinedOutput()
		if out = string(printed); cmd.ProcessState == nil || cmd.ProcessState.ExitCode() > exitWrong {
			c.Fatalf("%s: %v\n%s", command[1], err, out)
		}
	}
	return out
}

func (c course) wantIn(text string, parts ...string) {
	c.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			c.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func TestAStudentCanActOnAFailure(t *testing.T) {
	suite.Slow(t)
	const everyone = "{algorithm: ricart-agrawala, script: {request: all}, processes: "
	c := newCourse(t, implement("{file: ra.py, command: python3 -S ra.py, checks: [{run: %s4}}, {run: %[1]s2}}, {explore: %[1]s3}}, "+
		"{run: %[1]s5}, hidden: true, hint: 'Who waits for you?'}]}", everyone))
	c.put("roster.csv", "student\nidle\nkeeps\nshares\n")
	c.coordlab(0, "handout", "a.yaml", "--roster", "roster.csv", "--out", "class")
	right := programs.Find(t, "ricart-agrawala.py")
	c.put("class/keeps/ra.py", right.Edited(t, `self.send(self.deferred, "reply", clock=self.clock)`, "pass").Source)
	c.put("class/shares/ra.py", strings.Replace(right.Source, "run(Solution)", `
entered = set()
asks = Solution.on_request
def on_request(self):
    assert len(entered) < 1
    entered.add(self.me)
    asks(self)
Solution.on_request = on_request
run(Solution)`, 1))

	if idle := c.coordlab(1, "check", "class/idle"); strings.Count(idle, "\n") > 3 || !strings.Contains(idle, "still the starter") {
		t.Errorf("an untouched starter gets:\n%s", idle)
	}
	c.wantIn(c.coordlab(1, "check", "class/shares"), "AssertionError", "global")

	own, feedback := c.coordlab(1, "check", "class/keeps"), c.grade()["keeps"].Feedback
	c.put("class/keeps/q1-check-2.yaml", readPage(t, c.dir+"/out/feedback/keeps/q1-check-2.yaml"))
	c.wantIn(feedback, "check 4 (hidden): failed\n    hint: Who waits for you?")
	for _, report := range []string{own, feedback} {
		if strings.Count(report, "Fault ") != 1 || strings.Count(report, "see fault 1") != 3 || !strings.Contains(report, "N = 2") {
			t.Errorf("want one fault, in the run of two processes:\n%s", report)
		}
		c.wantIn(c.replay(report, "class/keeps"), "✗ ME2")
	}
}

// Without the larger of the two clocks, a program passes any run in which the clocks are even.
func TestAnExaminationCatchesWhatNobodyForesaw(t *testing.T) {
	suite.Slow(t)
	const checks = "{file: ra.py, command: python3 -S ra.py, checks: [{run: {algorithm: ricart-agrawala, processes: 2, script: {request: all}}}%s]}"
	c := newCourse(t, implement(checks, ""))
	right := programs.Find(t, "ricart-agrawala.py")
	c.put("solutions/ra.py", right.Source)
	c.wantIn(c.coordlab(0, "check", "a.yaml"), "! q1", "only hand-written checks count", "{examine: ricart-agrawala}")

	c.put("a.yaml", "secret: zebra crossing at noon\n"+implement(checks, ", {examine: Ricart Agrawala, weight: 2, hint: Read RA5.}"))
	c.wantIn(c.coordlab(0, "check", "a.yaml"), "✓ q1")
	c.put("roster.csv", "student\nright\nwrong\n")
	c.coordlab(0, "handout", "a.yaml", "--roster", "roster.csv", "--out", "class")
	c.wantIn(readPage(t, c.dir+"/class/right/questions.md"), `coordlab examine ricart-agrawala --program "python3 -S ra.py"`)
	c.put("class/right/ra.py", right.Source)
	c.put("class/wrong/ra.py", regexp.MustCompile(`max\(self\.clock, [^)]*\)`).ReplaceAllString(right.Source, "self.clock"))

	marks := c.grade()
	c.want("right", marks["right"], 6, "not a proof")
	groups := regexp.MustCompile(`passes (\d+) of (\d+) groups`).FindStringSubmatch(marks["wrong"].Feedback)
	if groups == nil || groups[1] == groups[2] || groups[1] == "0" {
		t.Fatalf("want some groups passed, and some failed: %+v", marks["wrong"])
	}
	passed, _ := strconv.ParseFloat(groups[1], 64)
	all, _ := strconv.ParseFloat(groups[2], 64)
	c.want("wrong", marks["wrong"], math.Round(100*(2+4*passed/all))/100, "hint: Read RA5.")
	if err := os.CopyFS(c.dir+"/class/wrong", os.DirFS(c.dir+"/out/feedback/wrong")); err != nil {
		t.Fatal(err)
	}
	for _, report := range []string{marks["wrong"].Feedback, c.coordlab(1, "check", "class/wrong")} {
		c.wantIn(c.replay(report, "class/wrong"), "✗ ME")
	}
}

func TestAProgramThatNeverRestsIsShownItsLoop(t *testing.T) {
	suite.Slow(t)
	const ring = "{algorithm: ring-election, processes: 3, script: {elect: p1}}"
	c := newCourse(t, implement("{file: a.py, command: python3 -S a.py, checks: [{run: %s}, {explore: %[1]s}, {examine: %[1]s}]}", ring))
	c.coordlab(0, "handout", "a.yaml", "--out", "class")
	// The winner passes its own announcement on, like any other.
	right := readPage(t, packFolder+"/elections/solutions/ring.py")
	c.put("class/everyone/a.py", strings.Replace(right, "if message.id != self.world.id:", "if True:", 1))
	out := c.coordlab(1, "check", "class/everyone")
	if strings.Count(out, "Fault ") != 1 || strings.Count(out, "\n") > 60 {
		t.Errorf("want the loop, once:\n%s", out)
	}
	c.wantIn(out, "never rests", "gets elected")
	c.wantIn(c.replay(out, "class/everyone"), "never rests")
}
