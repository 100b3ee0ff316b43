package lab_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"coordlab/lab"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/spec"
)

func launch(t *testing.T, timeout time.Duration, argv ...string) *lab.Program {
	p := lab.NewProgramFunc(t.Context(), func() (*exec.Cmd, func(), error) {
		cmd := exec.Command(argv[0], argv[1:]...)
		cmd.Env = append(cmd.Environ(), "PYTHONUNBUFFERED=")
		return cmd, nil, nil
	}, lab.ProgramOptions{Timeout: timeout})
	t.Cleanup(p.Close)
	return p
}

func load(t *testing.T, text string) *lab.Scenario {
	t.Helper()
	s, err := lab.Load("test.yaml", []byte(text), lab.LoadOptions{})
	must(t, err)
	return s
}

func run(t *testing.T, s *lab.Scenario) *lab.Result {
	t.Helper()
	result, err := s.Run(t.Context(), lab.RunOptions{})
	must(t, err)
	return result
}

func explore(t *testing.T, s *lab.Scenario) *lab.Exploration {
	t.Helper()
	found, err := s.Explore(t.Context(), lab.ExploreOptions{MaxStates: 1_000_000})
	must(t, err)
	return found
}

func traceOf(t *testing.T, result *lab.Result) string {
	var text strings.Builder
	must(t, result.Write(t.Context(), &text, lab.WriteOptions{}))
	return text.String()
}

// verdictOn runs a program as a command does, and returns what is wrong with it.
func verdictOn(t *testing.T, p *lab.Program, scenario string) error {
	if err := run(t, load(t, scenario).WithProgram(p)).Failure(); err != nil {
		return err
	}
	return p.Audit()
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	t.Log(err)
	wantText(t, err.Error(), parts...)
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func builtIn(name string) *spec.Algorithm {
	return problems.Catalogue.Algorithms[slices.IndexFunc(problems.Catalogue.Algorithms, func(a *spec.Algorithm) bool { return a.Name == name })]
}
