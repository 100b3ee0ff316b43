package starter_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

func launch(t *testing.T, argv []string) *lab.Program {
	p := lab.NewProgramFunc(t.Context(), func() (*exec.Cmd, func(), error) { return exec.Command(argv[0], argv[1:]...), nil, nil },
		lab.ProgramOptions{})
	t.Cleanup(p.Close)
	return p
}

func run(t *testing.T, p *lab.Program, scenario string) *lab.Result {
	s, err := lab.Load("test.yaml", []byte(scenario), lab.LoadOptions{})
	must(t, err)
	result, err := s.WithProgram(p).Run(t.Context(), lab.RunOptions{})
	must(t, err)
	return result
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func solvesNothing(t *testing.T, algorithm lab.Algorithm, argv []string) {
	starter, err := algorithm.Starter("python") // the scenarios are the same in every language
	must(t, err)
	p, passes := launch(t, argv), true
	for name, text := range starter.Files {
		if !strings.HasSuffix(name, ".yaml") {
			continue
		}
		result := run(t, p, string(text))
		if err := result.Failure(); err != nil && !strings.Contains(err.Error(), "where there may be traitors") {
			t.Errorf("%s: %v", name, err)
		}
		passes = passes && result.Failure() == nil && result.CheckExpect(t.Context()) == nil
	}
	if passes {
		t.Error("the skeleton passes all of its scenarios")
	}
}

func TestEveryPythonSkeletonRunsAndSolvesNothing(t *testing.T) {
	for _, algorithm := range suite.Sample(lab.Algorithms(), 6) {
		t.Run(algorithm.Name(), func(t *testing.T) {
			t.Parallel()
			solvesNothing(t, algorithm, programs.Program{Algorithm: algorithm.Name(), Language: "python"}.Build(t))
		})
	}
}

// A compiler is slow to start, so all of a language's skeletons are compiled at once, each as a
// package. Only those that differ most are run.
var varied = []string{"central-server", "bully-heartbeat", "interactive-consistency"}

func skeletons() []lab.Algorithm {
	if *long {
		return append(lab.Algorithms(), lab.Problems()...)
	}
	return lab.Algorithms()
}

func TestEveryGoSkeletonCompiles(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	for _, algorithm := range skeletons() {
		own := filepath.Join(folder, algorithm.Name())
		programs.Program{Algorithm: algorithm.Name(), Language: "go"}.Write(t, own)
		must(t, os.Rename(filepath.Join(own, "go.mod"), filepath.Join(folder, "go.mod")))
	}
	programs.Compile(t, folder, "go", "build", "-gcflags=-N -l -dwarf=false", "./...")
	for _, algorithm := range skeletons() {
		if name := algorithm.Name(); slices.Contains(varied, name) {
			programs.Compile(t, folder, "go", "build", "-gcflags=-N -l -dwarf=false", "-ldflags=-s -w", "-o", name+".exe", "./"+name)
			solvesNothing(t, algorithm, []string{filepath.Join(folder, name+".exe")})
		}
	}
}

func TestEveryJavaSkeletonCompiles(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	var names []string
	for i, algorithm := range skeletons() {
		starter, err := algorithm.Starter("java")
		must(t, err)
		must(t, os.Mkdir(filepath.Join(folder, fmt.Sprint("a", i)), 0o755))
		for name, text := range starter.Files {
			if name = fmt.Sprintf("a%d/%s", i, name); strings.HasSuffix(name, ".java") {
				names = append(names, name)
				must(t, os.WriteFile(filepath.Join(folder, name), fmt.Appendf(nil, "package a%d;%s", i, text), 0o644))
			}
		}
	}
	programs.Javac(t, folder, names...)
	for i, algorithm := range skeletons() {
		if slices.Contains(varied, algorithm.Name()) {
			solvesNothing(t, algorithm, programs.Java(t, folder, fmt.Sprintf("a%d.Solution", i)))
		}
	}
}

func TestEverySearchHoldsForTheBuiltIn(t *testing.T) {
	suite.Slow(t)
	for _, algorithm := range lab.Algorithms() {
		starter, err := algorithm.Starter("python")
		must(t, err)
		for name, text := range starter.Files {
			if !strings.Contains(name, "every-schedule") {
				continue
			}
			t.Run(algorithm.Name()+"/"+name, func(t *testing.T) {
				t.Parallel()
				s, err := lab.Load(name, text, lab.LoadOptions{})
				must(t, err)
				found, err := s.Explore(t.Context(), lab.ExploreOptions{MaxStates: 30_000})
				must(t, err)
				if t.Log(found.States()); found.Verdict() != lab.Holds {
					t.Errorf("the verdict is %s %s", found.Verdict(), found.Obstacle())
				}
			})
		}
	}
}

func TestFieldsSurviveAndErrorsPointAtTheStudentsLine(t *testing.T) {
	for language, where := range map[string]string{"python": `"solution.py", line %d`, "go": "solution.go:%d", "java": "Solution.java:%d"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			if language != "python" {
				suite.Slow(t)
			}
			source, err := os.ReadFile("testdata/values." + language + ".txt")
			must(t, err)
			p := launch(t, programs.Program{Algorithm: "no-lock", Language: language, Source: string(source)}.Build(t))
			result := run(t, p, "algorithm: no-lock\nprocesses: 1\nscript: [{request: p1}]")
			var trace strings.Builder
			must(t, result.Write(t.Context(), &trace, lab.WriteOptions{}))
			// The request makes equal values in another order, so the trace must show no change.
			if text := trace.String(); !strings.Contains(text, "all came back") || strings.Contains(text, "→") {
				t.Errorf("%s\n%v", text, result.Failure())
			}
			before, _, _ := strings.Cut(string(source), "about to fail")
			line := fmt.Sprintf(where, strings.Count(before, "\n")+2)
			failure := fmt.Sprint(result.Failure())
			if t.Log(failure); !strings.Contains(failure, line) || !strings.Contains(failure, "about to fail") ||
				strings.Contains(strings.ToLower(failure), "coordlab") {
				t.Errorf("want %s, what it printed, and none of the lab's lines", line)
			}
			must(t, p.Audit())
		})
	}
}

func TestPythonMistakesAreExplained(t *testing.T) {
	suite.Slow(t)
	for want, edit := range map[string][2]string{
		"self.enter belongs to the lab":        {"self.enter()", "self.enter = True"},
		"self.lock holds a value of type lock": {"self.enter()", "import threading; self.lock = threading.Lock()"},
		"self.f holds a lambda":                {"self.enter()", "import collections; self.f = collections.defaultdict(lambda: 0)"},
		"self.x contains itself":               {"self.enter()", "self.x = []; self.x.append(self.x)"},
		"is this loop endless?":                {"self.enter()", "while True: print('waiting')"},
		"cannot send to 2":                     {"self.enter()", "self.send(2, 'request')"},
		"needs a method called on_request":     {"on_request", "on_requests"},
		"without calling run":                  {"run(Solution)", ""},
		"with no brackets":                     {"run(Solution)", "run(Solution())"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			p := launch(t, programs.Find(t, "no-lock.py").Edited(t, edit[0], edit[1]).Build(t))
			err := run(t, p, "algorithm: no-lock\nprocesses: 1\nscript: [{request: p1}]").Failure()
			if t.Log(err); !strings.Contains(fmt.Sprint(err), want) {
				t.Fail()
			}
		})
	}
}
