package examine_test

import (
	"fmt"
	"slices"
	"testing"

	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/testdata/suite"
	"coordlab/lab/yamldoc"
)

func builtIn(s *scenario.Scenario) world.Maker { return s.Algorithm.New }

func TestEveryAlgorithmPassesItsOwnExamination(t *testing.T) {
	for _, a := range suite.Sample(problems.Catalogue.Algorithms, 8) {
		t.Run(a.Name, func(t *testing.T) {
			t.Parallel()
			if a.Exam == nil {
				t.Skip("it has no exam of its own")
			}
			for seed := range *seeds {
				wantToPass(t, examination(t, a.Name, seed+100), builtIn)
			}
		})
	}
}

type idler struct{ process.Passive }

func (*idler) OnEvent(*process.Env, *process.Event) {}

// A mark is the share of groups passed, so each must ask for something to be done.
func TestDoingNothingPassesNoGroup(t *testing.T) {
	for _, a := range suite.Sample(problems.Catalogue.Algorithms, 8) {
		t.Run(a.Name, func(t *testing.T) {
			t.Parallel()
			if a.Exam == nil {
				t.Skip("it has no exam of its own")
			}
			for seed := range *seeds {
				e := examination(t, a.Name, seed)
				report, err := e.Run(t.Context(), func(*scenario.Scenario) world.Maker {
					return func(*process.Config, process.Ref) process.Process { return &idler{} }
				})
				must(t, err)
				if i := slices.Index(report.Failed, nil); i >= 0 {
					t.Errorf("with seed %d, it passes %q", seed, e.Groups[i].Name)
				}
			}
		})
	}
}

// An examination quietly asks for less where the built-in algorithm fails, so that would hide a
// generator that misses its aim.
func TestGeneratorsKeepTheirWord(t *testing.T) {
	for _, a := range suite.Sample(problems.Catalogue.Algorithms, 8) {
		subject := examine.Of(problems.Catalogue, a)
		for _, group := range subject.Exam().Groups {
			for _, g := range group.Tests {
				t.Run(a.Name+"/"+group.Name, func(t *testing.T) { checkGenerator(t, subject, g) })
			}
		}
	}
}

func checkGenerator(t *testing.T, subject examine.Subject, g spec.Generator) {
	dice, within := spec.NewDice(7, 7), 0
	for n := 2; n <= 8; n++ {
		_, err := subject.Read(subject.Draw(g.Draw, dice, n))
		must(t, err)
	}
	draws := 4 * int(*seeds)
	for i := range draws {
		s, err := subject.Read(subject.Draw(g.Draw, dice, g.Sizes[i%len(g.Sizes)]))
		must(t, err)
		r, err := run.Run(t.Context(), s, run.Options{})
		must(t, err)
		if !r.Finished() {
			t.Fatalf("this does not finish:\n%s", s.Source.YAML())
		}
		if len(r.Breaches()) > 0 {
			continue
		}
		within++
		for _, v := range r.Verdicts() {
			if demanded := slices.Contains(g.Demands, v.Name); (demanded || s.Algorithm.Promises(v.Property)) && v.Result != "holds" {
				t.Fatalf("%s is %s in:\n%s", v.Name, v.Result, s.Source.YAML())
			}
		}
	}
	if !g.Outside && 4*within < draws {
		t.Errorf("only %d of %d draws keep the assumptions", within, draws)
	}
}

func read(t *testing.T, text string) *scenario.Scenario {
	root, err := yamldoc.Parse("test.yaml", []byte(text))
	must(t, err)
	s, err := scenario.Read(problems.Catalogue, root, scenario.Options{})
	must(t, err)
	return s
}

func TestOtherRulesAreKept(t *testing.T) {
	suite.Slow(t)
	for _, text := range []string{
		"{algorithm: ring-election, processes: 3, method: list}",
		"{algorithm: ring-election, processes: 3, method: highest-starter}",
		"{algorithm: ring-election, processes: 3, discard: false}",
		"{algorithm: maekawa, processes: 3, vote_rule: or, count_self_messages: false}",
		"{algorithm: monitor, processes: 3, wait_with: if}",
		"{algorithm: bully, processes: 3, announce_to: all, skip_suspects: everyone, late_election: answer}",
		"{algorithm: majority-consensus, processes: 2, proposals: [u, v], multicast: reliable, decide: minimum}",
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			given := read(t, text)
			for seed := range *seeds {
				e, err := examine.New(t.Context(), examine.Like(problems.Catalogue, given), seed)
				must(t, err)
				wantToPass(t, e, func(s *scenario.Scenario) world.Maker {
					for name, value := range given.Config.Keys {
						if word := fmt.Sprint(value); given.Source.Get(name).Kind() == yamldoc.Scalar && fmt.Sprint(s.Config.Keys[name]) != word {
							t.Fatalf("%s is not %s in:\n%s", name, word, s.Source.YAML())
						}
					}
					return builtIn(s)
				})
			}
		})
	}
}
