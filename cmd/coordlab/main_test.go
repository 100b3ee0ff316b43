package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

func TestMain(m *testing.M) { testscript.Main(withPlainPython{m}, map[string]func(){"coordlab": main}) }

// withPlainPython puts the interpreter on the PATH before a version manager's slow wrapper.
type withPlainPython struct{ *testing.M }

func (m withPlainPython) Run() int {
	if python, err := programs.Interpreter(); err == nil {
		first, rest, _ := strings.Cut(os.Getenv("PATH"), string(os.PathListSeparator)) // the first has coordlab
		_ = os.Setenv("PATH", strings.Join([]string{first, filepath.Dir(string(python)), rest}, string(os.PathListSeparator)))
	}
	return m.M.Run()
}

// TestScripts runs each file in testdata/script. $REPO is the top of the repository.
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
		// [full] holds in the full suite.
		// [have:python3] is [exec:python3], except that in CI a missing program is a failure.
		Condition: func(condition string) (bool, error) {
			if condition == "full" {
				return suite.Full, nil
			}
			_, err := exec.LookPath(condition[len("have:"):])
			if os.Getenv("CI") == "true" {
				return true, err
			}
			return err == nil, nil
		},
	})
}

// status runs a command and checks how it exits: status 2 coordlab run broken.yaml.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := err.(*exec.ExitError)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
