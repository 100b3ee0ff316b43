//go:build full

package diagnose_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/diagnose"
	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

var rounds = flag.Int("rounds", 0, "draw so many scenarios from every generator, and not only enough to show each mistake")

// A paper is a random scenario, with all of its facts as questions.
type paper struct {
	*scenario.Scenario
	diagnoser func() *diagnose.Diagnoser
	names     []*check.Name
	right     []fact.Fact
	steps     int
}

// papers returns a function that gives the nth paper of an algorithm, from each of its generators in turn.
func papers(t *testing.T, a *spec.Algorithm) (nth func(int) paper, generators int) {
	subject, dice := examine.Of(problems.Catalogue, a), spec.NewDice(15, 0)
	var timed []spec.Generator
	for _, group := range subject.Exam().Groups {
		timed = append(timed, slices.DeleteFunc(slices.Clone(group.Tests), func(g spec.Generator) bool { return g.Search })...)
	}
	var all []paper
	return func(n int) paper {
		for drawn := len(all); len(all) <= n; drawn++ {
			g := timed[drawn%len(timed)]
			s, err := subject.Read(subject.Draw(g.Draw, dice, spec.Pick(dice, g.Sizes...)))
			if err != nil {
				t.Fatal(err)
			}
			if r, _ := run.Run(t.Context(), s, run.Options{MaxSteps: 600}); r.Ending != spec.Limited {
				all = append(all, newPaper(t, r))
			}
		}
		return all[n]
	}, len(timed)
}

func newPaper(t *testing.T, r *run.Result) paper {
	p := paper{Scenario: r.Scenario, steps: r.Steps}
	reported, named, _ := check.Defs(r.Algorithm)
	for _, def := range append(slices.Concat(reported, named), fact.Def{Name: fmt.Sprintf("at.%d.messages", r.Time+1)}) {
		if name, unknown := check.ParseName(r.Scenario, def.Name); unknown == nil {
			p.names = append(p.names, name)
		}
	}
	p.right, _ = r.Named(t.Context(), run.Options{}, p.names)
	p.diagnoser = sync.OnceValue(func() *diagnose.Diagnoser {
		d, err := diagnose.New(t.Context(), r.Scenario, nil, p.names)
		if err != nil {
			t.Fatal(err)
		}
		return d
	})
	return p
}

// written is a value as a student would hand it in.
func written(value any) yamldoc.Node {
	text, _ := json.Marshal(value)
	n, _ := yamldoc.Parse("answer", text)
	return n
}

// alone diagnoses the answer to one fact, with no other to go by.
func (p paper) alone(i int, value any) diagnose.Diagnosis {
	answers := make([]yamldoc.Node, len(p.names))
	answers[i] = written(value)
	return p.diagnoser().Diagnose(answers)[i]
}

func names(d diagnose.Diagnosis, name string) bool {
	return slices.ContainsFunc(d.Causes, func(c diagnose.Cause) bool { return c.Name == name })
}

// tryMistake hands in what a mistake gives, fact by fact and all at once, and counts the wrong answers.
func (p paper) tryMistake(t *testing.T, m spec.Mistake) (wrong int) {
	options := run.Options{Maker: m.New, MaxSteps: 5*p.steps + 200}
	r, err := run.Run(t.Context(), p.Scenario, options)
	if err != nil || m.Check != nil && m.Check(p.Config) != nil {
		return 0
	}
	facts, _ := r.Named(t.Context(), options, p.names)
	if slices.EqualFunc(facts, p.right, func(a, b fact.Fact) bool { return a.String() == b.String() }) {
		return 0
	}
	answers, ends := make([]yamldoc.Node, len(facts)), r.Ending != spec.Limited && r.Ending != spec.Failed
	for i, f := range facts {
		if at := p.names[i].At; f.Value != fact.Unknown && (ends || 0 <= at && at < r.Time) {
			answers[i] = written(f.Value)
		}
	}
	for i, together := range p.diagnoser().Diagnose(answers) {
		switch score, _ := fact.Match(p.right[i], answers[i]); {
		case score.Right == score.Of && together.Causes != nil:
			t.Errorf("%s: a right %s is put down to %v in\n%s", m.Name, facts[i].Name, together.Causes, p.Source.YAML())
		case score.Right == score.Of || !answers[i].Exists():
		case !names(together, m.Name) || !names(p.alone(i, facts[i].Value), m.Name):
			t.Errorf("%s gives %s: %s, which is put down to %v in\n%s", m.Name, facts[i].Name, facts[i], together.Causes, p.Source.YAML())
		default:
			wrong++
		}
	}
	return wrong
}

// wild draws another answer of the same shape: a number up to twice as large and ten more, or the
// same items in another order.
func wild(d *spec.Dice, value any) any {
	switch v := value.(type) {
	case int:
		return d.Between(0, 2*v+10)
	case []any:
		items := make([]any, len(v))
		for i, from := range d.Perm(len(v)) {
			items[i] = wild(d, v[from])
		}
		return items
	case *fact.Map:
		entries := &fact.Map{}
		for i, from := range d.Perm(len(v.Keys)) {
			entries.Add(v.Keys[i], wild(d, v.Values[from]))
		}
		return entries
	}
	return value
}

func TestAnswersAreDiagnosedAsTheMistakesThatGiveThem(t *testing.T) {
	var diagnosed, wilds, blamed, sure, mistakes, counts, blamedCounts int
	var unseen []string
	dice := spec.NewDice(15, 1)
	for _, a := range problems.Catalogue.Algorithms {
		nth, generators := papers(t, a)
		for _, m := range a.Mistakes {
			before := diagnosed
			for i := 0; i < *rounds*generators || diagnosed == before && i < 4*generators; i++ {
				diagnosed += nth(i).tryMistake(t, m)
			}
			if mistakes++; diagnosed == before {
				unseen = append(unseen, a.Name+" "+m.Name)
			}
		}
		for n := range max(*rounds*generators, 1) {
			p := nth(n)
			for i, right := range p.right {
				guess := wild(dice, right.Value)
				d := p.alone(i, guess)
				if right.Name == "messages" && guess != right.Value {
					counts, blamedCounts = counts+1, blamedCounts+min(len(d.Causes), 1)
				}
				switch score, _ := fact.Match(right, written(guess)); {
				case score.Right == score.Of && d.Causes != nil:
					t.Errorf("%s: the right %s is put down to %v", a.Name, right.Name, d.Causes)
				case score.Right == score.Of:
				case d.Causes == nil:
					wilds++
				case d.Doubtful:
					wilds, blamed = wilds+1, blamed+1
				default:
					wilds, blamed, sure = wilds+1, blamed+1, sure+1
				}
			}
		}
	}
	t.Logf("%d answers of %d mistakes were diagnosed; these gave no wrong answer: %v", diagnosed, mistakes, unseen)
	t.Logf("of %d wild answers, %d got a cause, and %d of those with no word of doubt", wilds, blamed, sure)
	t.Logf("of %d wild counts of messages, %d got a cause", counts, blamedCounts)
	if len(unseen) > mistakes/10 || blamed > wilds/20 {
		t.Errorf("%d of %d mistakes were not tried, and %d of %d wild answers got a cause", len(unseen), mistakes, blamed, wilds)
	}
}

var everyMistake = flag.Bool("every-mistake", false, "examine every mistake, and not only a few")

// A mistaken algorithm stands in for the program.
func TestAFailingProgramIsDiagnosedAsItsMistake(t *testing.T) {
	var faults, alone int
	for _, a := range problems.Catalogue.Algorithms {
		if !*everyMistake && !slices.Contains([]string{"ricart-agrawala", "ring-election", "heartbeat", "isis-multicast"}, a.Name) {
			continue
		}
		exam, err := examine.New(t.Context(), examine.Of(problems.Catalogue, a), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range slices.DeleteFunc(slices.Clone(a.Mistakes), func(m spec.Mistake) bool { return m.Harmless }) {
			report, err := exam.Run(t.Context(), func(*scenario.Scenario) world.Maker { return m.New })
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range report.Faults {
				causes, text := diagnose.Program(t.Context(), diagnose.Trial{Scenario: f.Scenario, Options: f.Options, Steps: f.Run.Steps}, report.Trials)
				if faults++; !names(diagnose.Diagnosis{Causes: causes}, m.Name) {
					t.Errorf("%s %s: %s\n%s\n%s", a.Name, m.Name, f.Summary, text, f.YAML)
				} else if len(causes) == 1 {
					alone++
				}
			}
			if !*everyMistake && a.Name != "isis-multicast" { // where only the order of deliveries may differ
				break
			}
		}
	}
	t.Logf("of %d faults, %d were put down to their own mistake alone", faults, alone)
}
