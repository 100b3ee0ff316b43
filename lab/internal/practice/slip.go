package practice

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// Limits on looking for a slip.
const (
	slipDraws = 20
	slipSteps = 1200 // of all the runs with mistakes
)

// By level: the most steps that the student has to check before the wrong one, if that can be had.
var slipDepths = [levels]int{8, 14, 24}

// A trace that is to be checked shows what an onlooker would see, and no reasons or verdicts.
const onlooker = withHeadings | withNames | withTimers

// A slip shows a run with a named mistake, and asks which rule it breaks first.
type slip struct {
	*sample
	shown    []picture.Told
	at       int          // the place of the first wrong step
	due      picture.Told // that step, as the rules have it
	accepted []string     // rules
}

func newSlip(ctx context.Context, d *drawer) (question, error) {
	var found []*slip
	for draws, steps := 0, 0; draws < slipDraws && steps < slipSteps && len(found) < len(d.Algorithm.Mistakes)+2; draws++ {
		played, err := d.timed(ctx, true)
		if err != nil {
			return nil, err
		} else if played == nil {
			continue
		}
		slips, err := slipsIn(ctx, played, d.Between(1, 3))
		if err != nil {
			return nil, err
		}
		found, steps = append(found, slips...), steps+played.Steps*len(d.Algorithm.Mistakes)
	}
	fitting := slices.DeleteFunc(slices.Clone(found), func(s *slip) bool { return s.depth() > slipDepths[d.level] })
	if len(fitting) > 0 {
		found = fitting
	}
	if s, answers := evenly(d.Dice, leastMet(d.met, found, (*slip).gist), func(s *slip) string { return s.Scenario.Mistake.Rule }); answers > 0 {
		return s, nil
	}
	return nil, nil
}

// slipsIn runs a scenario with each mistake. A trace goes on for some steps beyond the first wrong
// one, so that its end does not give that away.
func slipsIn(ctx context.Context, correct *sample, beyond int) (slips []*slip, err error) {
	due, err := correct.steps(ctx, process.Nobody)
	if err != nil {
		return nil, err
	}
	for i := range correct.Algorithm.Mistakes {
		mistaken := *correct.Scenario
		mistaken.Mistake = &correct.Algorithm.Mistakes[i]
		played, err := play(ctx, &mistaken, correct.Options)
		if err != nil || played.Failure != nil {
			continue
		}
		steps, err := played.steps(ctx, process.Nobody)
		if err != nil {
			return nil, err
		}
		if at, shows := correct.parting(due, steps, onlooker); shows {
			slips = append(slips, &slip{sample: played, shown: steps[:min(at+1+beyond, len(steps))], at: at, due: due[at]})
		}
	}
	for _, s := range slips {
		s.accept(slips, due)
	}
	return slices.DeleteFunc(slips, func(s *slip) bool { return len(s.accepted) > (len(s.rules())+1)/2 }), ctx.Err()
}

// parting finds the first step at which two runs differ, and says whether a process there meets the same
// event in two ways. Where the events differ, a timer was wrongly kept or cancelled, which no step shows.
func (s *sample) parting(a, b []picture.Told, with detail) (at int, shows bool) {
	for ; at < min(len(a), len(b)); at++ {
		if s.sentence(a[at], with) != s.sentence(b[at], with) {
			return at, a[at].Event == b[at].Event && a[at].Process == b[at].Process
		}
	}
	return at, false
}

// accept lists the rules that could be at fault, for all that the trace shows: that of any mistake
// with the same wrong step, and those that govern the step.
func (s *slip) accept(others []*slip, due []picture.Told) {
	for _, other := range others {
		if other.at == s.at && s.sentence(other.shown[s.at], onlooker) == s.sentence(s.shown[s.at], onlooker) {
			s.accepted = append(s.accepted, other.Scenario.Mistake.Rule)
		}
	}
	// A rule that no step cites works in the background, as one for a clock does. If it changes only
	// what a message carries, the rule that sends the message is not at fault.
	own := func(r process.Reason) bool { return r.Rule == s.Scenario.Mistake.Rule }
	background := !slices.ContainsFunc(due, func(step picture.Told) bool { return slices.ContainsFunc(step.Reasons, own) })
	// Where the mistake's own rule governs the step, another that the step applies just as it should is not either.
	governing, here := s.due.Reasons, s.shown[s.at]
	if slices.ContainsFunc(governing, own) {
		governing = slices.DeleteFunc(slices.Clone(governing), func(r process.Reason) bool { return slices.Contains(here.Reasons, r) })
	}
	if !background || s.due.Right != here.Right {
		for _, rule := range cited(s.Algorithm, governing) {
			s.accepted = append(s.accepted, rule.ID)
		}
	}
	slices.Sort(s.accepted)
	s.accepted = slices.Compact(s.accepted)
}

// depth counts the lines up to the wrong step.
func (s *slip) depth() int { return len(s.list("", s.shown[:s.at+1], 0).Rows) }

func (s *slip) gist() string { return s.Scenario.Mistake.Name }

func (s *slip) rules() []spec.Rule {
	return slices.DeleteFunc(slices.Clone(s.Algorithm.Rules), func(r spec.Rule) bool { return r.Variant && !slices.Contains(s.accepted, r.ID) })
}

func (s *slip) setting() []Block {
	title := "The processes get one rule wrong. This is their run:"
	if len(s.shown) < s.Steps {
		title = "The processes get one rule wrong. Their run begins like this:"
	}
	return []Block{table("", trace.Knowledge(s.Scenario)), s.list(title, s.shown, onlooker)}
}

func (s *slip) position() ([]Block, []Choice) {
	choices := process.Mapped(s.rules(), func(r spec.Rule) Choice { return Choice{r.ID, r.Text} })
	return []Block{prompt("Which rule is the first to be broken?")}, choices
}

func (s *slip) answer(ctx context.Context, line string) (outcome, []Block, error) {
	_, choices := s.position()
	i := choose(choices, strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(line), "rule"), " ", ""))
	if i < 0 { // the number in a rule's name will do
		i = slices.IndexFunc(choices, func(c Choice) bool { return strings.TrimLeftFunc(c.Key, unicode.IsLetter) == line })
	}
	if i < 0 {
		return unread, again("Name one of the rules, from %s to %s.", choices[0].Key, choices[len(choices)-1].Key), nil
	}
	solution, err := s.solution(ctx)
	switch given := choices[i].Key; {
	case given == s.Scenario.Mistake.Rule:
		return right, slices.Insert(solution, 0, praise("")), err
	case slices.Contains(s.accepted, given):
		return right, slices.Insert(solution, 0, praise("A fault in "+given+" could show in the same step, so that counts.")), err
	default:
		return wrong, slices.Insert(solution, 0, blame("It is not "+given+".")), err
	}
}

func (s *slip) hint() []Block {
	return []Block{{Text: "The first wrong step is step " + strconv.Itoa(s.due.Number) + ". What should it have done?"}}
}

func (s *slip) solution(context.Context) ([]Block, error) {
	m := s.Scenario.Mistake
	return []Block{{Text: s.Format("They get %v wrong: %v. It shows in step %v:", m.Rule, m.Text, s.due.Number), Rows: [][]string{
		{"here", s.sentence(s.shown[s.at], onlooker)},
		{"by the rules", s.sentence(s.due, onlooker|withReasons)},
	}}}, nil
}
