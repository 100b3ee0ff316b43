package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

// A course is a folder with a.yaml and the folder class, in which the built program is run.
type course struct {
	*testing.T
	dir string
}

func newCourse(t *testing.T, assignment string) course {
	programs.Need(t, "python3")
	c := course{t, t.TempDir()}
	c.put("a.yaml", assignment)
	return c
}

func (c course) put(name, text string) {
	path := filepath.Join(c.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		c.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		c.Fatal(err)
	}
}

func (c course) coordlab(status int, args ...string) string {
	c.Helper()
	if runtime.GOOS != "linux" && (args[0] == "grade" || args[0] == "check") {
		args = append(args, "--unconfined")
	}
	cmd := exec.Command("coordlab", args...)
	cmd.Dir = c.dir
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || cmd.ProcessState.ExitCode() != status {
		c.Fatalf("coordlab %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// grade returns each student's mark for the first question.
func (c course) grade() map[string]grader.Question {
	c.Helper()
	var report grader.Report
	if err := json.Unmarshal([]byte(c.coordlab(0, "grade", "a.yaml", "class", "--format", "json", "--out", "out")), &report); err != nil {
		c.Fatal(err)
	}
	if report.Confinement == "" {
		c.Error("the level of confinement is not reported")
	}
	marks := map[string]grader.Question{}
	for _, s := range report.Students {
		marks[s.ID] = s.Questions[0]
	}
	return marks
}

func (c course) want(student string, q grader.Question, score float64, feedback string) {
	c.Helper()
	if q.Score != score || q.Pending || !strings.Contains(q.Feedback, feedback) {
		c.Errorf("%s got %v (pending: %v), want %v with %q:\n%s", student, q.Score, q.Pending, score, feedback, q.Feedback)
	}
}

func implement(body string, args ...any) string {
	return "questions:\n  - id: q1\n    points: 6\n    implement: " + fmt.Sprintf(body, args...) + "\n"
}

// The lab's own tests catch the wrong programs of the other algorithms, at less cost.
func TestWrongProgramsLoseMarksAndCorrectOnesDoNot(t *testing.T) {
	byAlgorithm := map[string][]programs.Program{}
	graded := suite.Sample([]string{"central-server", "ricart-agrawala", "ring-election", "bully", "byzantine"}, 1)
	for _, p := range slices.Concat(programs.Correct(t), programs.Wrong(t)) {
		if slices.Contains(graded, p.Algorithm) && p.Language == "python" {
			byAlgorithm[p.Algorithm] = append(byAlgorithm[p.Algorithm], p)
		}
	}
	for algorithm, all := range byAlgorithm {
		t.Run(algorithm, func(t *testing.T) {
			t.Parallel()
			c := newCourse(t, implement("{file: mine.py, command: python3 -S mine.py, checks: {explore: search.yaml}}"))
			c.put("search.yaml", all[0].Search)
			for i, p := range all {
				c.put(fmt.Sprintf("class/s%d/mine.py", i), p.Source)
			}
			c.put("class/idle/mine.py", "import sys\nfor _ in sys.stdin: print('{\"state\": null, \"actions\": []}', flush=True)")
			marks := c.grade()
			c.want("a program that does nothing", marks["idle"], 0, "failed")
			for i, p := range all {
				if q := marks[fmt.Sprint("s", i)]; p.Fault == "" {
					c.want(p.Name, q, 6, "passed")
				} else {
					c.want(p.Name, q, 0, p.Fault)
					c.want(p.Name, q, 0, `coordlab run q1-check-1.yaml --program "python3 -S mine.py"`)
				}
			}
		})
	}
}

// Each is a correct program until it meets three processes, which only the second check has.
func TestABadProgramFailsOnlyItsOwnCheck(t *testing.T) {
	suite.Slow(t)
	const run = "{run: {algorithm: central-server, processes: %d, script: {request: all}}}"
	c := newCourse(t, implement("{file: a.py, command: python3 -S a.py, timeout: 1, checks: ["+run+", "+run+", "+run+"]}", 2, 3, 4))
	right := programs.Find(t, "central-server.raw.py")
	bad := map[string][2]string{
		"crashes":    {`raise ValueError("oh dear")`, "ValueError: oh dear"},
		"exits":      {`sys.exit(0)`, "ended"},
		"hangs":      {`import time; time.sleep(600)`, "no answer"},
		"no-flush":   {`sys.stdout = open(1, "w", 65536, closefd=False); print('{"state": null, "actions": []}'); continue`, "flush"},
		"no-newline": {`print('{"state": null, "actions": []}', end="", flush=True); continue`, "newline"},
		"chatters":   {`print("hello", flush=True)`, "hello"},
		"floods":     {`while True: sys.stdout.write("x" * 65536)`, "flooded"},
		"nobody":     {`actions.append(send("p9", "request"))`, "p9"},
		"barges":     {`actions.append({"do": "enter"})`, "without asking"},
		"random":     {`state["coin"] = random.random()`, "in two ways"},
		"global":     {`state["n"] = sys.n = getattr(sys, "n", 0) + 1`, "in two ways"},
	}
	if runtime.GOOS == "linux" {
		bad["children"] = [2]string{`import subprocess; subprocess.Popen(["sleep", "600"])`, "running"}
	} else { // where load cannot be told from a wait, these are pending
		delete(bad, "hangs")
		delete(bad, "no-flush")
		delete(bad, "no-newline")
	}
	for student, b := range bad {
		hook := "    print(\"thinking\", file=sys.stderr)\n"
		c.put("class/"+student+"/a.py", right.Edited(t, hook,
			"    if \"p3\" in line and \"p4\" not in line and question[\"event\"][\"type\"] == \"exit\":\n        "+b[0]+"\n").Source)
	}
	c.put("class/right/a.py", right.Source)
	c.put("class/syntax/a.py", "def (")
	c.put("class/absent/answers.yaml", "") // with no wanted file at all, it would be pending
	marks := c.grade()
	for student, b := range bad {
		c.want(student, marks[student], 4, "check 2 (run): failed")
		c.want(student, marks[student], 4, b[1])
	}
	c.want("right", marks["right"], 6, "")
	c.want("syntax", marks["syntax"], 0, "SyntaxError")
	c.want("absent", marks["absent"], 0, "a.py was not handed in")
}

// It has time to spare, since a busy machine takes seconds to fill that much memory.
func TestAGreedyProgramMeetsTheLimitOfMemory(t *testing.T) {
	suite.Slow(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux limits a program's memory")
	}
	c := newCourse(t, implement("{file: a.py, command: python3 -S a.py, timeout: 60, checks: {run: central-server}}"))
	c.put("class/greedy/a.py", "hoard = bytearray(4 << 30)")
	c.put("class/right/a.py", programs.Find(t, "central-server.raw.py").Source)
	marks := c.grade()
	c.want("greedy", marks["greedy"], 0, "memory")
	c.want("right", marks["right"], 6, "")
}

func TestSmugglingPastATraitorFails(t *testing.T) {
	c := newCourse(t, implement("{file: a.py, command: python3 -S a.py, checks: {run: four-generals}}"))
	c.put("class/s1/a.py", programs.Find(t, "byzantine.py").Edited(t, "value=self.value(chain))", "value=self.value(chain), truth=self.value(chain))").Source)
	c.want("s1", c.grade()["s1"], 0, "truth")
}

func TestHiddenChecksNeverLeak(t *testing.T) {
	c := newCourse(t, "secret: zebra crossing at noon\n"+implement(`{file: a.py, command: python3 -S a.py, checks: [
      {run: central-server}, {run: zebra.yaml, hidden: true, weight: 2}, {explore: zebra.yaml, hidden: true, weight: 3, max_states: 50}]}`))
	c.put("zebra.yaml", "title: zebra\nalgorithm: central-server\nprocesses: [zebra, b, c, d]\nscript: {request: all}")
	right := programs.Find(t, "central-server.raw.py")
	c.put("class/right/a.py", right.Source)
	// The spy complains of all that it has ever been asked, in this run or an earlier one.
	c.put("class/spy/a.py", "import sys\nopen('seen', 'a').write(input())\nsys.exit(open('seen').read())")
	c.put("class/wrong/a.py", right.Edited(t, `state["line"].append(event["from"])`, `state["line"] = [event["from"]]`).Source)
	marks := c.grade()
	c.want("spy", marks["spy"], 0, "check 2 (hidden): failed\ncheck 3 (hidden): failed")
	if q := marks["right"]; !q.Pending || q.Score != 3 || !strings.Contains(q.Notice, "limit of 50 states") {
		t.Errorf("an incomplete search was decided: %+v", q)
	}
	c.coordlab(0, "handout", "a.yaml", "--out", "out/handouts")
	seen := 0
	err := fs.WalkDir(os.DirFS(c.dir), "out", func(name string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(filepath.Join(c.dir, name)); strings.Contains(name+string(data), "zebra") {
			t.Errorf("%s leaks:\n%s", name, data)
		}
		seen++
		return err
	})
	if err != nil || seen < 20 {
		t.Errorf("saw %d files: %v", seen, err)
	}
}

func TestAnEndlessSearchNamesWhatGrows(t *testing.T) {
	suite.Slow(t)
	c := newCourse(t, implement(`{file: a.py, command: python3 -S a.py,
      checks: {explore: {algorithm: token-ring, processes: 2, script: {request: p2}}, max_states: 2000}}`))
	c.put("class/s1/a.py", programs.Find(t, "token-ring.py").Edited(t, "self.has_token = False\n            self.send",
		"self.has_token, self.laps = False, getattr(self, 'laps', 0) + 1\n            self.send").Source)
	if q := c.grade()["s1"]; !q.Pending || q.Score != 0 || !strings.Contains(q.Feedback, "laps") {
		t.Errorf("%+v", q)
	}
}

func TestFromHandoutToMarksInEachLanguage(t *testing.T) {
	suite.Slow(t)
	c := newCourse(t, implement(`
      - {file: ra.py, command: python3 ra.py, checks: [{run: ricart-agrawala, expect: {messages: 8}}, {explore: two.yaml, hidden: true}]}
      - {file: go/solution.go, build: go build -C go -o ra ., command: go/ra}
      - {file: Solution.java, build: javac -encoding UTF-8 Solution.java, command: java Solution}`))
	programs.Need(t, "javac")
	c.put("two.yaml", "algorithm: ricart-agrawala\nprocesses: 2\nscript: {request: all}")
	python := programs.Find(t, "ricart-agrawala.py")
	c.put("roster.csv", "student\nboth\nbroken\ngo\nidle\njava\npython\nwrong\n")
	c.coordlab(0, "handout", "a.yaml", "--roster", "roster.csv", "--out", "class")
	c.put("class/python/ra.py", python.Source)
	c.put("class/go/go/solution.go", programs.Find(t, "ricart-agrawala.go.txt").Source)
	c.put("class/java/Solution.java", programs.Find(t, "ricart-agrawala.java.txt").Source)
	c.put("class/broken/go/solution.go", "package main\nfunc main() { nonsense }")
	c.put("class/both/ra.py", python.Source)
	c.put("class/both/Solution.java", "class Solution {}")
	c.put("class/wrong/ra.py", python.Edited(t, `self.send(self.deferred, "reply", clock=self.clock)`, "pass").Source)
	marks := c.grade()
	for _, student := range []string{"python", "go", "java"} {
		c.want(student, marks[student], 6, "")
	}
	c.want("broken", marks["broken"], 0, "nonsense")
	c.want("idle", marks["idle"], 0, "failed")
	if !marks["both"].Pending {
		t.Errorf("one of two programs was chosen: %+v", marks["both"])
	}
	c.coordlab(0, "check", "class/python")
	c.coordlab(1, "check", "class/wrong")
	replay := c.coordlab(0, "run", "out/feedback/wrong/q1-check-1.yaml", "--program", "python3 class/wrong/ra.py", "--fact", "ME2")
	if page, _ := os.ReadFile(c.dir + "/out/feedback/wrong/feedback.html"); replay != "violated\n" || !strings.Contains(string(page), "<img") {
		t.Errorf("the replay gives %q, and the page is\n%s", replay, page)
	}
	c.coordlab(1, "check", "a.yaml")
	c.put("solutions/ra.py", python.Source)
	c.coordlab(0, "check", "a.yaml")
}

func TestAMissingInterpreterIsNobodysZero(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs confinement")
	}
	c := newCourse(t, implement("{file: a.rb, command: no-such-interpreter a.rb, checks: {run: central-server}}"))
	c.put("class/s1/a.rb", "")
	if out := c.coordlab(2, "grade", "a.yaml", "class"); !strings.Contains(out, "no-such-interpreter") {
		t.Error(out)
	}
}

func TestBreakingAFaultyProgram(t *testing.T) {
	suite.Slow(t)
	c := newCourse(t, `questions:
  - id: q1
    points: 6
    construct:
      given: {algorithm: ricart-agrawala, processes: 2}
      may_set: [script, crashes]
      program: {file: faulty.py, command: python3 -S faulty.py}
      goal: {ME2: violated}
`)
	c.put("faulty.py", programs.Find(t, "ricart-agrawala.py").Edited(t, "self.stamp < (theirs, self.world.ids[sender])", "self.stamp[0] <= theirs").Source)
	c.put("roster.csv", "student\ntie\napart\ncrash\n")
	c.coordlab(0, "handout", "a.yaml", "--roster", "roster.csv", "--out", "class")
	c.put("class/tie/q1.yaml", "script: {request: all}")
	c.put("class/apart/q1.yaml", "script: [{request: p1}, {request: p2, at: 5}]")
	c.put("class/apart/faulty.py", "their own copy counts for nothing")
	c.put("class/crash/q1.yaml", "script: {request: p1}\ncrashes: {process: p2}")
	marks := c.grade()
	c.want("tie", marks["tie"], 6, "")
	c.want("apart", marks["apart"], 0, "ME2 holds, and should be violated")
	c.want("crash", marks["crash"], 0, "The correct algorithm reaches the goal")
	c.coordlab(0, "check", "class/tie")
}

// The program answers every request at once, so both enter after two ticks. The built-in algorithm would take turns.
func TestPredictingTheInstructorsProgram(t *testing.T) {
	suite.Slow(t)
	c := newCourse(t, `questions:
  - id: q1
    points: 6
    predict:
      scenario: {algorithm: ricart-agrawala, processes: 2, script: {request: all}}
      program: {file: mine.py, command: python3 -S mine.py}
      ask: [entry_times, ME1]
`)
	c.put("mine.py", programs.Find(t, "ricart-agrawala.py").Edited(t, "self.stamp < (theirs, self.world.ids[sender])", "False").Source)
	c.put("roster.csv", "student\nright\nwrong\n")
	c.coordlab(0, "handout", "a.yaml", "--roster", "roster.csv", "--out", "class", "--key", "key.csv")
	if key := readPage(t, c.dir+"/key.csv"); !strings.Contains(key, "[2, 2]") || !strings.Contains(readPage(t, c.dir+"/class/right/questions.html"), "def on_message") {
		t.Errorf("the key lacks the answer, or the paper the program:\n%s", key)
	}
	c.put("class/right/answers.yaml", "q1: {entry_times: [2, 2], ME1: violated}")
	c.put("class/wrong/answers.yaml", "q1: {entry_times: [2, 4], ME1: holds}")
	c.put("class/wrong/mine.py", "their own copy counts for nothing")
	marks := c.grade()
	c.want("right", marks["right"], 6, "")
	c.want("wrong", marks["wrong"], 0, "the answer is that ME1 is violated")
	if !strings.Contains(readPage(t, c.dir+"/out/feedback/wrong/feedback.html"), "<img") {
		t.Error("the feedback has no diagram")
	}
	c.coordlab(0, "check", "class/wrong")
	c.coordlab(0, "check", "a.yaml")
	c.put("mine.py", "raise SystemExit('oh dear')")
	if q := c.grade()["right"]; !q.Pending || !strings.Contains(c.coordlab(2, "check", "a.yaml"), "oh dear") {
		t.Errorf("the instructor's broken program is not noticed: %+v", q)
	}
}
