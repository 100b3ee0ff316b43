package lab

import (
	"context"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/yamldoc"
)

// An expectation is a fact and the value that the scenario's expect gives it.
type expectation struct {
	name *check.Name
	want yamldoc.Node
}

func (s *Scenario) addExpectation(e scenario.Expectation, mistakes *yamldoc.Errors) {
	name, unknown := check.ParseName(s.spec, e.Fact)
	switch {
	case unknown == nil:
		if _, err := fact.Match(fact.Fact{Def: name.Def, Config: s.spec.Config}, e.Value); mistakes.Add(err) {
			s.expectations = append(s.expectations, expectation{name, e.Value})
		}
	case unknown.Group && e.Value.Kind() == yamldoc.Map: // sets: {size: 3} means sets.size: 3
		entries, err := e.Value.Entries()
		mistakes.Add(err)
		for _, entry := range entries {
			s.addExpectation(scenario.Expectation{Fact: e.Fact + "." + entry.Name, Key: entry.Key, Value: entry.Value}, mistakes)
		}
	default:
		mistakes.Add(unknown.In(e.Key))
	}
}

// CheckExpect compares the run with the scenario's expect. The error points at each entry that is
// not met.
func (r *Result) CheckExpect(ctx context.Context) error {
	var unmet yamldoc.Errors
	fix := "if you changed the scenario on purpose, change or remove this entry of expect"
	if r.scenario.maker != nil {
		fix = "this is what a right program gives: read the trace for the first step that leaves the rules"
	}
	names := process.Mapped(r.scenario.expectations, func(e expectation) *check.Name { return e.name })
	facts, err := r.run.Named(ctx, r.run.Options, names)
	if err != nil {
		return err
	}
	for i, e := range r.scenario.expectations {
		f := Fact{facts[i]}
		if score, err := f.Match(e.want); unmet.Add(err) && score.Right < score.Of {
			unmet.Add(e.want.Errorf("expected %s to be %s, but it is %s", f.Name(), score.Given, f).Fix("%s", fix))
		}
	}
	return unmet.Err()
}
