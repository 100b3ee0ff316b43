// Package diagnose finds what may have caused a wrong answer, or a program's wrong run.
//
// It knows no problem. The causes are an algorithm's named mistakes, the other rules that its keys
// choose, and slips of counting that anyone can make in any run.
package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// A Cause is one way to come to wrong answers.
type Cause struct {
	Name string
	// Text completes "your answer is what you get if", and is the same in every run.
	Text string
	// Instead says what is right, if that needs saying.
	Instead string
}

// A Diagnosis has the causes that give one wrong answer.
type Diagnosis struct {
	Causes []Cause
	// Doubtful says that a guess, or a plain miscount, could as well have given it.
	Doubtful bool
}

// String tells the student. It is empty without a cause.
func (d Diagnosis) String() string {
	text := tellCauses("Your answer", d.Causes)
	if d.Doubtful {
		text += "\nThat may be a coincidence: a guess or a miscount could give the same."
	}
	return text
}

func tellCauses(subject string, causes []Cause) string {
	if len(causes) == 1 {
		return strings.TrimSpace(fmt.Sprintf("%s is what you get if %s (%s).\n%s", subject, causes[0].Text, causes[0].Name, causes[0].Instead))
	}
	var lines []string
	for i, c := range causes {
		if i == 0 {
			lines = []string{"Several causes fit. " + subject + " is what you get"}
		}
		if lines = append(lines, fmt.Sprintf("- if %s (%s).", c.Text, c.Name)); c.Instead != "" && (i+1 == len(causes) || causes[i+1].Instead != c.Instead) {
			lines = append(lines, "  "+c.Instead)
		}
	}
	return strings.Join(lines, "\n")
}

// A Diagnoser knows what each cause gives for some facts of a scenario. It never changes.
type Diagnoser struct {
	right      []fact.Fact
	hypotheses []hypothesis
}

// A hypothesis is a cause, with its value for each of the facts.
type hypothesis struct {
	Cause
	values []any
}

// unsettled is the value of a fact that a run was stopped too soon to give.
type unsettled struct{}

// New works out what each cause gives. Where a maker stands in for the built-in algorithm, only
// slips apply. The error is that of ctx, or of the scenario's own run.
func New(ctx context.Context, s *scenario.Scenario, maker world.Maker, names []*check.Name) (*Diagnoser, error) {
	options := run.Options{Maker: maker}
	right, err := run.Run(ctx, s, options)
	if err != nil {
		return nil, err
	}
	d := &Diagnoser{}
	if d.right, err = right.Named(ctx, options, names); err != nil {
		return nil, err
	}
	if maker == nil {
		for _, other := range slices.Concat(mistakes(s), variants(s)) {
			d.add(other.Cause, other.values(ctx, right.Steps, names))
		}
	}
	if err := d.addSlips(ctx, right, options, names); err != nil {
		return nil, err
	}
	return d, ctx.Err()
}

// add keeps a cause that changes some fact.
func (d *Diagnoser) add(c Cause, values []any) {
	for i, value := range values {
		if value != (unsettled{}) && fact.Format(value) != d.right[i].String() {
			d.hypotheses = append(d.hypotheses, hypothesis{c, values})
			return
		}
	}
}

// Diagnose takes one person's answer to each fact, and gives each a diagnosis. It is empty for one
// that is right, absent or unreadable, or that no cause gives.
//
// The answers are evidence for each other. Of the causes that give an answer, only those are kept
// that the fewest other answers speak against. An answer that is easily hit by chance gets no cause
// that any answer speaks against.
func (d *Diagnoser) Diagnose(answers []yamldoc.Node) []Diagnosis {
	var given, wrong []int
	for i, answer := range answers[:min(len(answers), len(d.right))] {
		if score, err := fact.Match(d.right[i], answer); err == nil && score.Given != "" {
			if given = append(given, i); score.Right < score.Of {
				wrong = append(wrong, i)
			}
		}
	}
	all := make([]Diagnosis, len(d.right))
	if wrong == nil {
		return all
	}
	fits := process.Mapped(d.hypotheses, func(h hypothesis) fit { return d.fit(h, answers, given, wrong) })
	for _, i := range wrong {
		all[i] = best(fits, i)
	}
	return all
}

// A fit is how a cause stands to one person's answers.
type fit struct {
	Cause
	gives, telling []int // the wrong answers that it gives, and those of them that are hard to hit by chance
	against        int   // how many answers it does not give
}

func (d *Diagnoser) fit(h hypothesis, answers []yamldoc.Node, given, wrong []int) fit {
	f := fit{Cause: h.Cause}
	for _, i := range given {
		theirs := d.right[i]
		if theirs.Value = h.values[i]; theirs.Value == (unsettled{}) {
			continue
		}
		switch score, err := fact.Match(theirs, answers[i]); {
		case err != nil || score.Right < score.Of:
			f.against++
		case slices.Contains(wrong, i):
			if f.gives = append(f.gives, i); !byChance(d.right[i], theirs.Value) {
				f.telling = append(f.telling, i)
			}
		}
	}
	return f
}

func best(fits []fit, answer int) (d Diagnosis) {
	least := 0
	for _, f := range fits {
		if !slices.Contains(f.gives, answer) || f.against > 0 && !slices.Contains(f.telling, answer) {
			continue
		}
		if d.Causes == nil || f.against < least {
			d, least = Diagnosis{Doubtful: true}, f.against
		}
		if f.against == least && !slices.Contains(d.Causes, f.Cause) {
			d.Causes, d.Doubtful = append(d.Causes, f.Cause), d.Doubtful && f.telling == nil
		}
	}
	return d
}

// byChance says whether a wrong value is one that people come to for no particular reason: one of a
// few words, nothing at all, or a number that is off by one.
func byChance(right fact.Fact, value any) bool {
	switch v := value.(type) {
	case int:
		was, known := right.Value.(int)
		return v == 0 || known && max(v-was, was-v) == 1
	case []any:
		return len(v) == 0
	case *fact.Map, float64:
		return false
	}
	return true
}
