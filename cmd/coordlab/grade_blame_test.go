package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf16"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

const twoContend = "checks: {run: {algorithm: ricart-agrawala, processes: 2, script: {request: all}}}"

func (c course) wantHeld(student string, q grader.Question, cause string) {
	c.Helper()
	if !q.Pending || !strings.Contains(q.Notice, cause) {
		c.Errorf("%s got %v (pending: %v), want it pending with %q:\n%s\n%s", student, q.Score, q.Pending, cause, q.Notice, q.Feedback)
	}
}

// handOut gives each student the untouched handout.
func (c course) handOut(students ...string) {
	c.put("roster.csv", "student\n"+strings.Join(students, "\n"))
	c.coordlab(0, "handout", "a.yaml", "--roster", "roster.csv", "--out", "class")
}

func TestPackagingCostsAPythonProgramNothing(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	c := newCourse(t, implement("{file: ricart.py, command: python3 -S ricart.py, "+twoContend+"}"))
	program := programs.Find(t, "ricart-agrawala.py")
	right, wrong := program.Source, program.Edited(t, `self.send(self.deferred, "reply", clock=self.clock)`, "pass").Source
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(right)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	c.handOut("beside-skeleton", "idle", "notebook")
	for name, text := range map[string]string{
		"final/ricart_final.py": right, "text/ricart.txt": right, "starter/hw/solution.py": right, "beside-skeleton/solution.py": right,
		"korean/ricart.py": "# \xb8\xb5\n" + right, "utf16/ricart.py": wide, "declared/ricart.py": "# coding: latin-1\ngr\xf6\xdfe = 1\n" + right,
		"helper/hw/ricart.py": "from util import x\nimport more.y\n" + right, "helper/hw/util-1.py": "x = 1", "helper/hw/more/y.py": "",
		"helper/hw/coordlab.py": "their copy is not used", "old-draft/ricart.py": right, "old-draft/ricart_old.py": wrong,

		"library/ricart.py": "import no_such_library\n" + right, "guess/other.py": wrong, "notebook/Ricart.ipynb": "{}",
		"newer/ricart.py": wrong, "newer/ricart_v2.py": right, "two/one.py": right, "two/another.py": wrong,
		"rich/ricart.py": "{\\rtf1\\ansi " + right, "pasted/ricart.py": strings.ReplaceAll(right, "    ", "\u00a0   "),
		"lossy/ricart.py": "assert '\xe4' != '\xf6'\n" + right, "killed/ricart.py": "import os\nos.kill(os.getpid(), 9)",

		"wrong/ricart.py": "# gr\xf6\xdfer\nimport util\n" + wrong, "wrong/util.py": "", "syntax/ricart.py": "def (",
	} {
		c.put("class/"+name, text)
	}
	marks := c.grade()
	for _, student := range []string{"final", "text", "starter", "beside-skeleton", "korean", "utf16", "declared", "helper", "old-draft"} {
		c.want(student, marks[student], 6, "passed")
	}
	for student, cause := range map[string]string{"library": "no_such_library", "guess": "other.py", "notebook": "Ricart.ipynb",
		"newer": "ricart_v2.py", "two": "could be the answer", "lossy": "not UTF-8", "killed": "killed it",
		"rich": "save as plain text", "pasted": "word processor"} {
		c.wantHeld(student, marks[student], cause)
	}
	for _, student := range []string{"idle", "wrong", "syntax"} {
		c.want(student, marks[student], 0, "failed")
	}
}

func TestPackagingCostsACompiledProgramNothing(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	programs.Need(t, "javac")
	c := newCourse(t, implement(`[{file: Solution.java, build: javac -encoding UTF-8 Solution.java, command: java Solution, `+twoContend+`},
      {file: solution.go, build: go build -o ra ., command: ./ra}]`))
	java, golang := programs.Find(t, "ricart-agrawala.java.txt").Source, programs.Find(t, "ricart-agrawala.go.txt").Source
	c.put("class/java/src/hw3/Solution.java", "\xef\xbb\xbfpackage hw3; // gr\xf6\xdfer\r\n"+java+"\nclass Uses { Helper h; }")
	c.put("class/java/src/hw3/Helper.java", "package hw3;\nclass Helper {}")
	c.put("class/go/solution.go", "// \xb8\xb5\n"+golang+"\nvar _ = helper\n")
	c.put("class/go/helper.go", "package main\nconst helper = 1\n")
	c.put("class/go/solution_old.go", golang)
	marks := c.grade()
	c.want("java", marks["java"], 6, "passed")
	c.want("go", marks["go"], 6, "passed")
}

func TestToolsThatFailTheStarterGiveNoZero(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs a Unix shell")
	}
	for commands, cause := range map[string]string{
		`command: sh -c 'exit 49'`:                              "starter fails",
		`command: python3 ra.py, build: sh -c 'exit 1'`:         "starter fails",
		`command: sh -c 'no-such-interpreter ra.py'`:            "not found",
		`command: sh -c 'echo Too many open files >&2; read x'`: "ran short",
	} {
		c := newCourse(t, implement("{file: ra.py, %s, %s}", commands, twoContend))
		c.put("class/right/ra.py", programs.Find(t, "ricart-agrawala.py").Source)
		c.wantHeld(commands, c.grade()["right"], cause)
	}
}

func TestAShortageOfFilesGivesNoZero(t *testing.T) {
	suite.Slow(t)
	if runtime.GOOS != "linux" {
		t.Skip("this needs confinement")
	}
	t.Parallel()
	c := newCourse(t, implement("{file: ra.py, command: python3 -S ra.py, "+twoContend+"}"))
	c.put("class/right/ra.py", programs.Find(t, "ricart-agrawala.py").Source)
	for _, files := range []string{"12", "14", "16", "18", "20"} {
		cmd := exec.Command("sh", "-c", "ulimit -n "+files+"; exec coordlab grade a.yaml class")
		cmd.Dir = c.dir
		out, err := cmd.CombinedOutput()
		if text := string(out); err == nil && !strings.Contains(text, "6/6") && !strings.Contains(text, "pending") {
			t.Errorf("with %s files:\n%s", files, out)
		}
	}
}

func TestASignalLeavesNothingBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this reads /proc")
	}
	// Under nohup, a child would inherit that SIGHUP is ignored. A handler is not inherited.
	handled := make(chan os.Signal, 1)
	signal.Notify(handled, syscall.SIGHUP)
	defer signal.Stop(handled)
	for _, sig := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		c := newCourse(t, implement("{file: ra.py, command: python3 -S ra.py, timeout: 60, "+twoContend+"}"))
		temp, started := t.TempDir(), filepath.Join(t.TempDir(), "pid")
		c.put("class/s1/ra.py", "import os, time\nif os.fork() == 0: open('"+started+"', 'w').write(str(os.getpid()))\ntime.sleep(600)")
		cmd := exec.Command("coordlab", "grade", "a.yaml", "class", "--out", "out", "--unconfined")
		cmd.Dir, cmd.Env = c.dir, append(os.Environ(), "TMPDIR="+temp)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		var pid []byte
		eventually(t, "the program starts", func() bool { pid, _ = os.ReadFile(started); return len(pid) > 0 })
		_, _ = cmd.Process.Signal(sig), cmd.Process.Signal(sig) // as timeout(1) sends it
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitLimit {
			t.Errorf("%v: %v", sig, err)
		}
		drafts, _ := filepath.Glob(c.dir + "/.coordlab-draft*")
		if left, _ := os.ReadDir(temp); len(left) > 0 || len(drafts) > 0 {
			t.Errorf("%v left %v and %v", sig, left, drafts)
		}
		eventually(t, "its child ends", func() bool { line, _ := os.ReadFile("/proc/" + string(pid) + "/cmdline"); return len(line) == 0 })
	}
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that " + what)
		}
	}
}

func TestGradescopeEndsInTimeWithTheRestPending(t *testing.T) {
	suite.Slow(t)
	c := newCourse(t, "") // for its folder
	c.put("source/settings.json", `{"assignment": "a.yaml", "unconfined": true, "seconds": 1}`)
	c.put("source/a.yaml", implement("{file: ra.py, command: python3 -S ra.py, timeout: 60, "+twoContend+"}")+
		"  - {id: q2, points: 4, predict: {scenario: three-generals, ask: messages}}\n")
	c.put("submission/ra.py", "import time\ntime.sleep(600)")
	c.put("submission/answers.yaml", "q2: 4")
	if out := c.coordlab(0, "gradescope", "--run", "."); !strings.Contains(out, "time for marking") {
		t.Error(out)
	}
	results := readPage(t, c.dir+"/results/results.json")
	if !strings.Contains(results, `"q1 (pending)"`) || !strings.HasPrefix(results, "{\n  \"score\": 4,") {
		t.Error(results)
	}
}
