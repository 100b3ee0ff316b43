package lab

import (
	"context"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/diagnose"
	"coordlab/lab/yamldoc"
)

// A Diagnoser finds the causes of wrong answers to some facts of a scenario. It never changes, so
// goroutines may share it.
type Diagnoser struct{ causes *diagnose.Diagnoser }

// Diagnoser works out what each named mistake, each other version of the rules and each slip of
// counting gives for some facts. With a program, only the slips apply.
func (s *Scenario) Diagnoser(ctx context.Context, facts ...string) (*Diagnoser, error) {
	names := make([]*check.Name, len(facts))
	for i, text := range facts {
		var unknown *check.NameError
		if names[i], unknown = check.ParseName(s.spec, text); unknown != nil {
			return nil, unknown
		}
	}
	causes, err := diagnose.New(ctx, s.spec, s.maker, names)
	if err != nil {
		return nil, err
	}
	return &Diagnoser{causes}, nil
}

// Diagnose takes one person's answers, in the order of the facts, and returns a diagnosis for each
// fact. It has no causes if the answer is right, absent or unreadable, or if none gives it. The answers
// are evidence for each other, so give them together.
func (d *Diagnoser) Diagnose(answers ...yamldoc.Node) (all []Diagnosis) {
	for _, found := range d.causes.Diagnose(answers) {
		all = append(all, Diagnosis{Causes: causesOf(found.Causes), Doubtful: found.Doubtful, text: found.String()})
	}
	return all
}

// Diagnose compares a program's run with the built-in algorithm's, by the types and receivers of their
// messages and by their outputs. The causes are the named mistakes that give the same run, and the text
// tells where the run first leaves the rules. It is empty if the runs do not differ. It asks the program
// nothing that the run has not asked.
func (r *Result) Diagnose(ctx context.Context) Diagnosis {
	if r.run.Options.Maker == nil {
		return Diagnosis{}
	}
	wrong := diagnose.Trial{Scenario: r.run.Scenario, Options: r.run.Options, Steps: r.run.Steps}
	causes, text := diagnose.Program(ctx, wrong, r.trials)
	return Diagnosis{Causes: causesOf(causes), text: text}
}

// A Diagnosis has the causes that would give a wrong answer, or a program's wrong run.
type Diagnosis struct {
	Causes []Cause
	// Doubtful says that a guess or a plain miscount gives it as easily: it is one of a few words, or off by one.
	Doubtful bool
	text     string
}

// String tells the student, in a few lines, or is empty. Its wording may change between releases.
func (d Diagnosis) String() string { return d.text }

// A Cause is a named mistake, another version of the rules, or a slip of counting.
type Cause struct {
	// Name stays the same between releases: "no-max", "method=list" or "omits-elected".
	Name string
	// Text completes the words "this is what you get if". Its wording may change between releases.
	Text string
}

func causesOf(found []diagnose.Cause) (all []Cause) {
	for _, c := range found {
		all = append(all, Cause{c.Name, c.Text})
	}
	return all
}

// Mistakes lists the named mistakes for which a program deserves to fail, among those that can be made
// under the scenario's rules. A scenario's key "mistake" takes their names.
func (s *Scenario) Mistakes() (all []Cause) {
	for _, m := range s.spec.Algorithm.Mistakes {
		if !m.Harmless && (m.Check == nil || m.Check(s.spec.Config) == nil) {
			all = append(all, Cause{m.Name, diagnose.CauseOf(s.spec.Algorithm, m).Text})
		}
	}
	return all
}
