package lab

import (
	"context"
	"encoding/json"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/excerpt"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// A Fact is one named result of a run, such as messages, ME2 or decisions.p2.
type Fact struct{ fact fact.Fact }

// Name is the fact's name as the lab spells it.
func (f Fact) Name() string { return f.fact.Name }

// Doc is the fact's definition.
func (f Fact) Doc() string { return f.fact.Doc }

// Type describes the fact's type to a person: "list of processes".
func (f Fact) Type() string { return f.fact.Type.String() }

// String writes the value on one line: 4, p2, [p1, p2], {p2: ⊥} or null.
func (f Fact) String() string { return f.fact.String() }

// MarshalJSON writes the value alone.
func (f Fact) MarshalJSON() ([]byte, error) { return json.Marshal(f.fact.Value) }

// A Score says how much of an answer is right.
type Score struct {
	// Right of Of parts are right. Only a map has more than one part.
	Right, Of int
	// Given is the answer, written as Fact.String would write it.
	Given string
	// Wrong lists the keys of a map that are wrong.
	Wrong []string
}

// Match compares an answer with the fact by meaning: sets in any order, a process by name or id,
// a number as a fraction or a decimal. The error is for an answer that is not of the fact's type.
func (f Fact) Match(answer yamldoc.Node) (Score, error) {
	score, err := fact.Match(f.fact, answer)
	return Score(score), err
}

// Define checks a fact's name without running the scenario. The fact's value is null.
func (s *Scenario) Define(name string) (Fact, error) {
	parsed, err := check.ParseName(s.spec, name)
	if err != nil {
		return Fact{}, err
	}
	return Fact{fact.Fact{Def: parsed.Def, Config: s.spec.Config}}, nil
}

// Facts lists the facts that every run of the algorithm reports.
func (r *Result) Facts() []Fact {
	return process.Mapped(r.run.Facts(), func(f fact.Fact) Fact { return Fact{f} })
}

// Fact finds a fact by name. That includes the ones that are computed only when named, such as
// state.p2.queue, and at.4.FACT, which runs the scenario again up to that tick.
func (r *Result) Fact(ctx context.Context, name string) (Fact, error) {
	parsed, unknown := check.ParseName(r.scenario.spec, name)
	if unknown != nil {
		return Fact{}, unknown
	}
	facts, err := r.run.Named(ctx, r.run.Options, []*check.Name{parsed})
	if err != nil {
		return Fact{}, err
	}
	return Fact{facts[0]}, nil
}

// Excerpt tells the steps of the run on which a fact depends, each with its reasons, and then the
// evidence for a verdict. Of many such steps it keeps the most telling. Its wording may change between releases.
func (r *Result) Excerpt(ctx context.Context, factName string) ([]string, error) {
	name, unknown := check.ParseName(r.scenario.spec, factName)
	if unknown != nil {
		return nil, unknown
	}
	return excerpt.Of(ctx, r.run.Result, r.run.Options, name)
}
