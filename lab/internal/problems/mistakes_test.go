package problems_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"coordlab/lab"
	"coordlab/lab/internal/check"
	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/testdata/suite"
	"coordlab/lab/yamldoc"
)

// mistakenSteps cuts short a run that a mistake keeps from resting.
const mistakenSteps = 2_000

func TestEveryAlgorithmHasMistakesInItsOwnRules(t *testing.T) {
	for _, a := range problems.Catalogue.Algorithms {
		if len(a.Mistakes) < 2 {
			t.Errorf("%s has %d mistakes, want at least 2", a.Name, len(a.Mistakes))
		}
		named := map[string]bool{}
		for _, m := range a.Mistakes {
			if !slices.ContainsFunc(a.Rules, func(r spec.Rule) bool { return r.ID == m.Rule }) {
				t.Errorf("%s, %s: %q is not one of its rules", a.Name, m.Name, m.Rule)
			}
			if named[m.Name] || m.Text == "" {
				t.Errorf("%s, %s: want a name of its own and a text", a.Name, m.Name)
			}
			named[m.Name] = true
		}
	}
}

// drawn yields the scenarios that an algorithm's generators make from a seed, for searches or for timed runs.
func drawn(t testing.TB, a *spec.Algorithm, seed uint64, search bool) func(func(*scenario.Scenario) bool) {
	return func(yield func(*scenario.Scenario) bool) {
		subject, dice := examine.Of(problems.Catalogue, a), spec.NewDice(seed, 0)
		for _, group := range subject.Exam().Groups {
			for _, g := range group.Tests {
				for _, n := range g.Sizes {
					if g.Search != search {
						continue
					}
					s, err := subject.Read(subject.Draw(g.Draw, dice, n))
					if err != nil {
						t.Fatal(err)
					}
					if !yield(s) {
						return
					}
				}
			}
		}
	}
}

// lessonsWith lists the lessons that run an algorithm with a mistake.
func lessonsWith(t testing.TB, a *spec.Algorithm, m spec.Mistake) (lessons []*scenario.Scenario) {
	for _, lesson := range lab.Lessons() {
		root, err := yamldoc.Parse(lesson.Name(), lesson.YAML())
		if err != nil {
			t.Fatal(err)
		}
		if s, err := scenario.Read(problems.Catalogue, root, scenario.Options{}); err == nil && s.Algorithm == a && s.Mistake != nil && s.Mistake.Name == m.Name {
			lessons = append(lessons, s)
		}
	}
	return lessons
}

// factsOf writes out a run's facts, but not its variables. It is empty if the run's schedule cannot be followed.
func factsOf(t *testing.T, s *scenario.Scenario, maker world.Maker) string {
	r, err := run.Run(t.Context(), s, run.Options{Maker: maker, MaxSteps: mistakenSteps})
	if err != nil {
		return ""
	}
	facts := r.Facts()
	_, named, _ := check.Defs(s.Algorithm)
	for _, def := range named {
		if name, err := check.ParseName(s, def.Name); err == nil {
			facts = append(facts, name.Fact(r.Run))
		}
	}
	var text []byte
	for _, f := range facts {
		text = fmt.Appendln(text, f.Name, f)
	}
	return string(text)
}

func TestEveryMistakeChangesAFact(t *testing.T) {
	for _, a := range suite.Sample(problems.Catalogue.Algorithms, 8) {
		t.Run(a.Name, func(t *testing.T) {
			unseen := slices.Clone(a.Mistakes)
			try := func(s *scenario.Scenario) {
				right := factsOf(t, s, a.New)
				if again := factsOf(t, s, a.New); again != right {
					t.Fatalf("the same run gives %s and then %s", right, again)
				}
				unseen = slices.DeleteFunc(unseen, func(m spec.Mistake) bool { return factsOf(t, s, m.New) != right })
			}
			for s := range drawn(t, a, 1, false) {
				if try(s); len(unseen) == 0 {
					return
				}
			}
			for _, m := range slices.Clone(unseen) {
				for _, s := range lessonsWith(t, a, m) {
					try(s)
				}
			}
			for _, m := range unseen {
				t.Errorf("%s changes no fact: aim a generator at it, or give it a lesson", m.Name)
			}
		})
	}
}

// A harmless mistake takes the whole examination, so those are tried only with more trials.
func TestExaminationsFailEveryHarmfulMistake(t *testing.T) {
	for _, a := range suite.Sample(problems.Catalogue.Algorithms, 8) {
		t.Run(a.Name, func(t *testing.T) {
			trials(t, 1, func(g *trial) {
				e, err := examine.New(t.Context(), examine.Of(problems.Catalogue, a), g.seed)
				if err != nil {
					t.Fatal(err)
				}
				for _, m := range a.Mistakes {
					if m.Harmless && *trialsFactor == 1 {
						continue
					}
					passes, err := e.Passes(t.Context(), func(*scenario.Scenario) world.Maker { return m.New })
					if err != nil || passes != m.Harmless {
						t.Errorf("seed %d: %s passes: %v, want %v (error: %v)", g.seed, m.Name, passes, m.Harmless, err)
					}
				}
			})
		})
	}
}

// Whatever else goes wrong, a mistaken process neither panics nor breaks the lab's rules, and it cites only real rules.
func TestMistakesRunUnderAnyFaults(t *testing.T) {
	for _, subject := range append(subjects, onOneMachine...) {
		for _, m := range problems.Catalogue.Algorithms[slices.IndexFunc(problems.Catalogue.Algorithms,
			func(a *spec.Algorithm) bool { return a.Name == subject.algorithm })].Mistakes {
			t.Run(subject.algorithm+"/"+m.Name, func(t *testing.T) {
				trials(t, 6, func(g *trial) {
					n := g.between(1, 5)
					s := merged(subject.draw(g, subject.algorithm, n), g.faults(subject.algorithm, n), doc{"mistake": m.Name})
					if m.Check != nil {
						delete(s, "method")
					}
					if subject.promises == nil {
						delete(s, "network")
					} else if network := s["network"].(doc); g.IntN(4) == 0 {
						network["links"] = []doc{{"from": g.process(n), "during": []int{0, 8}, "duplicate": true}}
					}
					r := g.parse(s)
					if ended := r.explained(mistakenSteps); ended.Failure != nil {
						r.failf("a process broke the lab's rules: %+v", ended.Failure)
					}
				})
			})
		}
	}
}

var onOneMachine = []subject{{"semaphore", nil, drawMutex}, {"monitor", nil, drawMutex}}

// BenchmarkSearchFindsMistakes times the first of an algorithm's small searches that a mistake fails and
// the algorithm passes. It skips a mistake that only changes a count or an outcome.
func BenchmarkSearchFindsMistakes(b *testing.B) {
	for _, a := range problems.Catalogue.Algorithms {
		for _, m := range a.Mistakes {
			b.Run(a.Name+"/"+m.Name, func(b *testing.B) {
				s := breakingSearch(b, a, m)
				if s == nil {
					b.Skip("no small search finds that it breaks a property")
				}
				for b.Loop() {
					breaks(b, s, m.New)
				}
				if each := b.Elapsed() / time.Duration(b.N); each > time.Second {
					b.Errorf("the search takes %v, want at most 1s", each)
				}
			})
		}
	}
}

func breakingSearch(b *testing.B, a *spec.Algorithm, m spec.Mistake) *scenario.Scenario {
	if m.Harmless {
		return nil
	}
	for _, search := range []bool{true, false} {
		for s := range drawn(b, a, 1, search) {
			if s.Config.N <= 4 && breaks(b, s, m.New) && !breaks(b, s, a.New) {
				return s
			}
		}
	}
	return nil
}

func breaks(b *testing.B, s *scenario.Scenario, maker world.Maker) bool {
	report, err := examine.Search(b.Context(), s, explore.Options{Maker: maker, MaxStates: 20_000})
	if err != nil {
		b.Log(err)
	}
	return err == nil && report.Counterexample != nil
}
