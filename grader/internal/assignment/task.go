package assignment

import (
	"fmt"
	"slices"
	"sync"

	"coordlab/grader/internal/goal"
	"coordlab/grader/internal/variant"
	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

// A Task is a question as one student gets it. Students may share one, so nothing changes it.
type Task struct {
	*Question
	Scenario  yamldoc.Node // to predict, or given
	Setup     lab.Setup    // of that scenario
	Algorithm lab.Algorithm
	Grammar   func() Grammar // of that algorithm
	// Define describes a fact of that scenario.
	Define  func(name string) (lab.Fact, error)
	Goal    goal.Goal
	Loaded  *lab.Scenario // to predict, or of a claim
	Answers []Answer      // to a prediction, in the order asked
	// Diagnoser finds the causes of wrong Answers. It is nil if they cannot be worked out.
	Diagnoser func() *lab.Diagnoser
	Case      *Case   // of a claim
	Search    *Search // its key
	// Fingerprint tells this variant from others. It is empty if the question does not vary.
	Fingerprint string

	figure []byte
	run    *sharedRun // of a solved prediction
}

// Key lists the right answers and the goals, for the instructor. The task must be solved.
func (t *Task) Key() (rows [][2]string) {
	for _, answer := range t.Answers {
		rows = append(rows, [2]string{answer.Fact.Name(), answer.Fact.String()})
	}
	for _, c := range t.Goal {
		rows = append(rows, [2]string{c.Fact, "goal: " + c.Describe()})
	}
	if t.Search != nil {
		rows = append(rows, [2]string{t.Case.Property.Name(), string(t.Search.Verdict)})
	}
	return rows
}

// variation is how a question differs between students.
type variation struct {
	forms []*form
	vary  map[string]yamldoc.Node
}

// A form is one of a question's listed variants, or the question itself if it lists none.
type form struct {
	scenario  yamldoc.Node
	setup     lab.Setup
	algorithm lab.Algorithm
	grammar   func() Grammar
	define    func(name string) (lab.Fact, error)
	goal      goal.Goal
	claim     *Case
	ownGoal   yamldoc.Node // the part of the goal that not every student has
	fixed     func() (*Task, error)
}

// describe learns about the form from its scenario, or from a draft that stands in for it.
func (f *form) describe(root yamldoc.Node, hasProgram bool) error {
	s, err := lab.LoadNode(root, lab.LoadOptions{})
	if err == nil && s.Algorithm().IsProblem() && !hasProgram {
		return root.Get("problem").Errorf("this question has no program to take the steps of a problem").
			Fix("name an algorithm instead: a problem suits implement, and predict or construct with program")
	}
	if err == nil {
		f.setup, f.algorithm, f.grammar = s.Setup(), s.Algorithm(), sync.OnceValue(func() Grammar { return readGrammar(root, s) })
		f.define = s.Define
	}
	return err
}

// Varies reports whether students get different versions of the question.
func (v *variation) Varies() bool { return len(v.vary) > 0 || len(v.forms) > 1 }

// Varies reports whether any question does.
func (a *Assignment) Varies() bool { return slices.ContainsFunc(a.Questions, (*Question).Varies) }

// Tasks draws the questions for the students who share a variant key. An error is the instructor's.
func (a *Assignment) Tasks(key string) ([]*Task, error) {
	tasks := make([]*Task, len(a.Questions))
	for i, q := range a.Questions {
		var err error
		if tasks[i], err = q.draw(variant.Seed{Secret: a.Secret, Student: key, Question: q.ID}); err != nil {
			return nil, fmt.Errorf("%w\nthis is in the variant of %s for %q", err, q.ID, key)
		}
	}
	return tasks, nil
}

// Forms returns a task for each listed variant, as the given key would draw the rest.
func (a *Assignment) Forms(q *Question, key string) ([]*Task, error) {
	tasks := make([]*Task, len(q.forms))
	for i, f := range q.forms {
		var err error
		if tasks[i], err = q.task(f, variant.Seed{Secret: a.Secret, Student: key, Question: q.ID}); err != nil {
			return nil, err
		}
	}
	return tasks, nil
}

func (q *Question) draw(seed variant.Seed) (*Task, error) {
	if q.Implement != nil {
		return &Task{Question: q, Algorithm: q.Implement[0].Checks[0].Loaded.Algorithm()}, nil
	}
	if q.Manual != nil {
		return &Task{Question: q}, nil
	}
	f := q.forms[seed.Dice("variants").Below(len(q.forms))]
	if len(q.vary) == 0 {
		return f.fixed()
	}
	return q.task(f, seed)
}

func (q *Question) task(f *form, seed variant.Seed) (*Task, error) {
	scenario, err := variant.Apply(f.scenario, f.setup, q.vary, seed)
	if err != nil {
		return nil, err
	}
	t := &Task{Question: q, Scenario: scenario, Setup: f.setup, Algorithm: f.algorithm, Grammar: f.grammar, Define: f.define, Goal: f.goal, Case: f.claim}
	if q.Varies() {
		t.Fingerprint = variant.Fingerprint(scenario, f.ownGoal)
	}
	switch {
	case q.Predict != nil:
		return t, t.solve()
	case q.Claim != nil:
		return t, t.decide()
	}
	return t, nil
}

// variation reads vary and variants. It calls build with each variant's fields, or once with none.
func (r *reader) variation(q *Question, fields map[string]yamldoc.Node, keys yamldoc.Keys,
	build func(own map[string]yamldoc.Node) *form) {
	q.vary = map[string]yamldoc.Node{}
	for _, item := range r.list(fields["vary"], "thing to vary") {
		if name, err := item.Choice("thing to vary", variant.Aspects()...); r.errs.Add(err) {
			q.vary[name] = item
		}
	}
	variants := r.list(fields["variants"], "variant")
	if len(variants) > maxVariants {
		r.errs.Add(fields["variants"].Errorf("this passes the limit of %d variants", maxVariants))
		return
	}
	if variants == nil {
		variants = []yamldoc.Node{{}}
	}
	for _, item := range variants {
		if f := build(r.fields(item, keys)); f != nil {
			f.fixed = sync.OnceValues(func() (*Task, error) { return q.task(f, variant.Seed{}) })
			q.forms = append(q.forms, f)
		}
	}
	if q.Varies() && r.Secret == "" {
		r.errs.Add(q.Source.Errorf("this question varies, so the assignment needs a secret").
			Fix("add secret: and any long phrase at the top, and keep it from students"))
	}
}

const maxVariants = 1000

// try draws each variant once, so that mistakes show before anyone is marked.
func (r *reader) try(q *Question, check func(t *Task) error) {
	for _, f := range q.forms {
		if t, err := q.task(f, variant.Seed{Secret: r.Secret, Question: q.ID}); r.errs.Add(err) {
			r.errs.Add(check(t))
		}
	}
}

// basis is the scenario of one variant, without what would give the answer away.
func (r *reader) basis(body yamldoc.Node, key string, own map[string]yamldoc.Node) yamldoc.Node {
	return without(r.joined(body, key, own), "title", "about", "expect", "explore")
}

// joined lays one variant's own part over the scenario that a question's variants share.
func (r *reader) joined(body yamldoc.Node, key string, own map[string]yamldoc.Node) yamldoc.Node {
	shared := body.Get(key)
	if !shared.Exists() && !own[key].Exists() && body.Kind() == yamldoc.Map {
		r.errs.Add(body.Errorf("the key %q is missing", key))
	}
	base, top := r.scenario(shared), r.scenario(own[key])
	if base.Exists() != shared.Exists() || top.Exists() != own[key].Exists() {
		return yamldoc.Node{}
	}
	return base.Overlay(top)
}
