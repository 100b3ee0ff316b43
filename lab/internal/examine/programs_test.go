package examine_test

import (
	"flag"
	"os/exec"
	"slices"
	"testing"

	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/program"
	"coordlab/lab/internal/spec"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

var seeds = flag.Uint64("seeds", 1, "examine each program with this many seeds")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func algorithm(name string) *spec.Algorithm {
	all := problems.Catalogue.Algorithms
	return all[slices.IndexFunc(all, func(a *spec.Algorithm) bool { return a.Name == name })]
}

func examination(t testing.TB, name string, seed uint64) *examine.Examination {
	e, err := examine.New(t.Context(), examine.Of(problems.Catalogue, algorithm(name)), seed)
	must(t, err)
	return e
}

func launch(t testing.TB, solution programs.Program) examine.Candidate {
	command := solution.Build(t)
	p := program.New(t.Context(), func() (*exec.Cmd, func(), error) { return exec.Command(command[0], command[1:]...), nil, nil }, 0)
	t.Cleanup(p.Close)
	return p.Maker
}

func wantToPass(t *testing.T, e *examine.Examination, candidate examine.Candidate) {
	t.Helper()
	report, err := e.Run(t.Context(), candidate)
	must(t, err)
	for _, fault := range report.Faults {
		t.Errorf("%s\n%s%v", fault.Summary, fault.YAML, fault.Run.Failure)
	}
}

// Without -seeds it leaves out the programs that follow the built-in algorithm step by step.
func TestRightProgramsPass(t *testing.T) {
	suite.Slow(t)
	right := programs.Variants(t)
	if *seeds > 1 {
		right = append(right, programs.Correct(t)...)
	}
	for _, solution := range right {
		t.Run(solution.Name, func(t *testing.T) {
			t.Parallel()
			candidate := launch(t, solution)
			for seed := range *seeds {
				wantToPass(t, examination(t, solution.Algorithm, seed), candidate)
			}
		})
	}
}
