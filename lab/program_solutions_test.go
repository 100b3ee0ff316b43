package lab_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/problems/consensus"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

const seededScenarios = 12

func TestEveryAlgorithmHasACorrectProgram(t *testing.T) {
	correct := programs.Correct(t)
	for _, a := range lab.Algorithms() {
		if !slices.ContainsFunc(correct, func(p programs.Program) bool { return p.Algorithm == a.Name() }) {
			t.Errorf("write lab/testdata/programs/correct/%s.py from its starter", a.Name())
		}
	}
}

func TestCorrectProgramsGiveTheBuiltInFacts(t *testing.T) {
	for _, solution := range suite.Sample(programs.Correct(t), 5) {
		t.Run(solution.Name, func(t *testing.T) {
			t.Parallel()
			p := launch(t, 0, solution.Build(t)...)
			algorithm, err := lab.FindAlgorithm(solution.Algorithm)
			must(t, err)
			starter, err := algorithm.Starter("python")
			must(t, err)
			for name, text := range starter.Files {
				if strings.HasSuffix(name, ".yaml") {
					compare(t, p, string(text))
				}
			}
			for seed := range uint64(seededScenarios) {
				compare(t, p, randomScenario(builtIn(solution.Algorithm), seed))
			}
			if solution.Search != "" {
				wantToHold(t, p, solution.Search)
			}
			must(t, p.Audit())
		})
	}
}

func compare(t *testing.T, p *lab.Program, scenario string) {
	s := load(t, scenario)
	want, got := run(t, s), run(t, s.WithProgram(p))
	if err := got.Failure(); err != nil {
		t.Fatalf("%v\n%s", err, scenario)
	}
	must(t, got.CheckExpect(t.Context()))
	for i, f := range got.Facts() {
		if wanted := want.Facts()[i]; f.String() != wanted.String() {
			t.Fatalf("%s is %s, but the built-in gives %s\n%s", f.Name(), f, wanted, scenario)
		}
	}
}

func wantToHold(t *testing.T, p *lab.Program, scenario string) {
	if found := explore(t, load(t, scenario).WithProgram(p)); found.Verdict() != lab.Holds || !found.Live() {
		var text strings.Builder
		must(t, found.Write(t.Context(), &text, lab.WriteOptions{}))
		t.Fatalf("a correct program does not pass:\n%s", &text)
	}
}

// randomScenario has uneven delays, and in turn a crash, a recovery or a traitor.
func randomScenario(a *spec.Algorithm, seed uint64) string {
	g := rand.New(rand.NewPCG(seed, 0))
	n := 2 + g.IntN(4)
	if a.Problem.Application != nil { // its steps must fit its keys, as those of its exam do
		subject, d := examine.Of(problems.Catalogue, a), spec.NewDice(seed, 0)
		s, _ := subject.Read(subject.Draw(spec.Pick(d, spec.Pick(d, subject.Exam().Groups...).Tests...).Draw, d, n))
		return string(s.Expecting(nil))
	}
	anyone := func() int { return 1 + g.IntN(n) }
	text := fmt.Sprintf("algorithm: %s\nprocesses: %d\nids: shuffled\nseed: %d\n", a.Name, n, seed)
	if !a.Shared {
		text += "network: {delay: {min: 1, max: 3}}\n"
	}
	for _, key := range a.Keys {
		switch {
		case key.Name == consensus.ProposalsKey.Name && key.Required():
			text += "proposals:\n"
			for range n {
				text += fmt.Sprintf("  - %d\n", 8+g.IntN(3))
			}
		case key.Required():
			text += fmt.Sprintf("%s: %d\n", key.Name, 2+g.IntN(4))
		}
	}
	if verbs := a.Inputs; verbs != nil {
		text += "script:\n"
		for i := range 5 {
			verb, p := verbs[i%len(verbs)], anyone()
			to := map[bool]string{true: fmt.Sprintf(", to: p%d", p%n+1)}[verb.Application]
			for _, field := range verb.Fields {
				if field.Required() && field.Label == "" && field.Shape == process.ValueKey {
					to += fmt.Sprintf(", %s: v%d", field.Name, i)
				}
			}
			text += fmt.Sprintf("  - {at: %d, %s: p%d%s}\n", g.IntN(8), verb.Name, p, to)
		}
	}
	if a.Endless || a.Token != nil {
		text += "until: 40\n"
	}
	switch at := g.IntN(6); {
	case seed%4 == 1:
		text += fmt.Sprintf("crashes: [{process: p%d, at: %d}]\n", anyone(), at)
	case seed%4 == 2:
		text += fmt.Sprintf("crashes: [{process: p%d, at: %d, recover_at: %d}]\n", anyone(), at, at+1+g.IntN(9))
	case a.Traitors:
		text += fmt.Sprintf("traitors: {p%d: random}\nexplore: {values: [7, 8]}\n", anyone())
	}
	return text
}

func TestWrongProgramsAreCaught(t *testing.T) {
	for _, wrong := range suite.Sample(programs.Wrong(t), 6) {
		t.Run(wrong.Name, func(t *testing.T) {
			t.Parallel()
			p := launch(t, 0, wrong.Build(t)...)
			found := explore(t, load(t, wrong.Search).WithProgram(p))
			counter := found.Counterexample()
			if counter == nil {
				t.Fatalf("the verdict is %s %s", found.Verdict(), found.Obstacle())
			}
			const readable = 40
			if counter.Steps() > readable {
				t.Errorf("the counterexample has %d steps", counter.Steps())
			}
			// The saved scenario must show the same to the student.
			replay := run(t, load(t, string(counter.YAML())).WithProgram(p))
			if counter.Property() == "" {
				wantError(t, replay.Failure(), wrong.Fault)
				return
			}
			wantText(t, counter.Property(), wrong.Fault)
			wantText(t, traceOf(t, replay), "✗ "+counter.Property())
		})
	}
}
