package handout

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/goal"
	"coordlab/grader/internal/mark"
	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

// Lines to write on.
const (
	scenarioLines = 7
	essayLines    = 12
)

func questions(a *assignment.Assignment, tasks []*assignment.Task, student string) *document {
	d := &document{Title: a.Title, Student: student, Points: points(a.Points()), About: a.About, Conventions: conventions()}
	for _, t := range tasks {
		s := &section{Heading: fmt.Sprintf("%s (%s)", t.ID, worth(t))}
		s.say(both, "%s", t.Prompt)
		switch {
		case t.Predict != nil:
			s.prediction(t)
		case t.Claim != nil:
			s.claim(t)
		case t.Construct != nil:
			s.construction(t)
		case t.Implement != nil:
			s.program(t)
		case t.InAnswers():
			s.say(computer, "Answer in `%s`.", assignment.AnswersFile)
			s.room(blank{Lines: essayLines})
		default:
			s.say(both, "Hand in `%s`.", t.Manual.File)
		}
		if t.Manual == nil {
			s.say(computer, "The algorithm's rules and the definitions of its facts are in `%s`.", rulesFile(t))
			if text := paperRules(t.Algorithm); !slices.Contains(d.Rules, text) {
				d.Rules = append(d.Rules, text)
			}
		}
		d.Questions = append(d.Questions, s)
	}
	return d
}

func worth(t *assignment.Task) string {
	if t.Construct != nil && t.Construct.WarmUp {
		return points(t.Points) + ", warm-up"
	}
	return points(t.Points)
}

func points(n float64) string {
	if n == 1 {
		return "1 point"
	}
	return mark.Number(n) + " points"
}

func (s *section) room(blanks ...blank) { s.add(block{Blanks: blanks, For: paper}) }

// scenario also says what its named mistake is, since the paper lists none.
func (s *section) scenario(t *assignment.Task) {
	s.add(block{Listing: string(lineByLine(t.Scenario))})
	name := goal.Inline(t.Scenario.Get("mistake"))
	if name == "" {
		return
	}
	var data bytes.Buffer
	var about struct {
		Mistakes []struct{ Name, Rule, Text string }
	}
	_ = t.Algorithm.ExplainJSON(&data) // it fails only if its writer does
	_ = json.Unmarshal(data.Bytes(), &about)
	for _, m := range about.Mistakes {
		if yamldoc.Fold(m.Name) == yamldoc.Fold(name) {
			s.say(both, "With the mistake `%s`, rule %s goes wrong: %s.", m.Name, m.Rule, m.Text)
		}
	}
}

// source prints a program that the folder has as a file.
func (s *section) source(p *assignment.Program) {
	s.add(block{Listing: mark.Printable(string(p.Source)), For: paper})
}

func (s *section) prediction(t *assignment.Task) {
	s.say(computer, "Your scenario, which is also in `%s`:", scenarioFile(t))
	s.scenario(t)
	if p := t.Predict.Program; p != nil {
		s.say(both, "The program `%s` takes the algorithm's place.", p.File)
		s.source(p)
	}
	if svg := t.Figure(); svg != nil {
		s.add(block{Figure: template.HTML(svg), Text: figureFile(t)}) // the lab escapes what it draws
	}
	var items []item
	var blanks []blank
	for i, name := range t.Predict.Names() {
		f := t.Answers[i].Fact
		text := fmt.Sprintf("`%s` (%s): %s", name, points(t.Points*t.Answers[i].Share), f.Doc())
		items, blanks = append(items, item{Text: text}), append(blanks, blank{text + " [" + kind(f) + "]", max(1, len(f.Kinds())-1)})
	}
	s.say(computer, "Predict these in `%s`:", assignment.AnswersFile)
	s.add(block{Items: items, For: computer})
	s.room(blanks...)
}

// claim reads the same whether or not the property holds.
func (s *section) claim(t *assignment.Task) {
	c := t.Case
	s.scenario(t)
	s.say(both, "Does `%s` hold in every run of this scenario? It means that %s.", c.Property.Name(), c.Property.Doc())
	s.say(both, "%s", strings.Join(runsOf(t), " "))
	s.say(computer, "Write `%s` or `%s` in `%s`. If it is violated, also make `%s.yaml` a run that shows it: set `%s`. "+
		"Without that run, the answer earns nothing. Try it with `coordlab run %[4]s.yaml`.",
		lab.Holds, lab.Violated, assignment.AnswersFile, t.ID, strings.Join(c.Witness.Free, "` or `"))
	s.room(blank{"holds or violated:", 1}, blank{"If it is violated, a run that shows it:", scenarioLines})
}

// runsOf says which runs a claim is about.
func runsOf(t *assignment.Task) []string {
	c, said := t.Case, []string{"A message may take any time, even one to oneself."}
	if t.Scenario.Get("script").Exists() {
		said = append(said, "Each process takes its own steps of the script in order, but at any ticks.")
	}
	if c.EarlyTimers {
		said = append(said, "A timer may fire at any moment.")
	} else if t.Grammar().Timers {
		said = append(said, "But no timer fires while a message is on its way.")
	}
	for _, fault := range []struct {
		most int
		text string
	}{
		{c.Crashes, "You may crash up to %d of the processes for good, even in mid-step."},
		{c.Recoveries, "You may add up to %d crashes from which the process recovers."},
		{c.Losses, "You may lose up to %d of the messages."},
		{c.Duplicates, "You may duplicate up to %d of the messages."},
		{c.Traitors, "You may make up to %d of the processes lie or stay silent."},
	} {
		if fault.most > 0 {
			said = append(said, fmt.Sprintf(fault.text, fault.most))
		}
	}
	return said
}

func (s *section) construction(t *assignment.Task) {
	c := t.Construct
	s.say(computer, "Complete the scenario in `%s.yaml`.", t.ID)
	s.say(both, "This much is given:")
	s.scenario(t)
	s.say(both, "You may set `%s`, and nothing else. Its run must have all of these facts:", strings.Join(c.Free, "`, `"))
	defined := goalItems(t.Goal)
	for i, condition := range t.Goal {
		if f, err := t.Define(condition.Fact); err == nil {
			defined[i].Text += " (" + f.Doc() + ")"
		}
	}
	s.add(block{Items: goalItems(t.Goal), For: computer})
	s.add(block{Items: defined, For: paper})
	if hints := howToWrite(t, c); hints != "" {
		s.say(paper, "Write your answer in this form:")
		s.add(block{Listing: hints, For: paper})
	}
	var allowed []string
	for _, name := range slices.Sorted(maps.Keys(assignment.Shortcuts)) {
		if c.Allows(name) {
			allowed = append(allowed, assignment.Shortcuts[name])
		}
	}
	if allowed != nil {
		s.say(both, "Of the shortcuts listed under Conventions, you may use: %s.", strings.Join(allowed, "; "))
	}
	command := "coordlab run " + t.ID + ".yaml"
	if c.Program != nil {
		if t.Algorithm.IsProblem() {
			s.say(both, "Each process runs the program `%s`.", c.Program.File)
		} else {
			s.say(both, "The faulty program `%s` takes the algorithm's place. The correct algorithm must not reach the goal in your scenario.", c.Program.File)
		}
		s.source(c.Program)
		command += c.Program.Flag()
	}
	s.say(computer, "Try it with `%s`.", command)
	if c.Output != "" {
		s.say(computer, "Hand in its output too: `%s --format json --summary > %s`.", command, c.Output)
	}
	s.room(blank{Lines: scenarioLines})
}

func goalItems(g goal.Goal) (items []item) {
	for _, c := range g {
		items = append(items, item{Text: fmt.Sprintf("`%s`: %s", c.Fact, c.Describe())})
	}
	return items
}

func (s *section) program(t *assignment.Task) {
	if len(t.Implement) > 1 {
		s.say(both, "Choose one language, and leave the other languages' files as they are.")
	}
	for _, language := range t.Implement {
		built := ""
		if len(language.Build) > 0 {
			built = fmt.Sprintf(" It is built with `%s`.", assignment.CommandLine(language.Build))
		}
		s.say(both, "Write your program in `%s`.%s It has to pass these checks:", language.File, built)
		var items []item
		shown := visible(language.Checks)
		for _, c := range shown {
			text := fmt.Sprintf("`coordlab %s %s%s` (%s)", c.Verb(), checkFile(t, c), language.Flag(), points(t.Points*c.Share))
			if c.Examine != nil {
				text += ", for the share of its groups that pass. You are marked on other tests of the same kind, so try a few values of `--seed` too"
			}
			items = append(items, item{text, goalItems(c.Expect)})
		}
		if hidden := len(language.Checks) - len(shown); hidden > 0 {
			items = append(items, item{Text: fmt.Sprint("hidden checks: ", hidden)})
		}
		s.add(block{Items: items})
	}
}
