package lab

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// ExamineOptions changes which tests an examination has.
type ExamineOptions struct {
	// Seed fixes every draw. The same seed gives the same tests on every machine, within a release.
	Seed uint64
}

// An Examination is tests that the lab has made up for an algorithm. It never changes, so goroutines
// may share it.
type Examination struct{ tests *examine.Examination }

// Examination makes up tests of the algorithm's usual rules.
func (a Algorithm) Examination(ctx context.Context, options ExamineOptions) (*Examination, error) {
	return newExamination(ctx, examine.Of(problems.Catalogue, a.spec), options)
}

// Examination makes up tests of the scenario's algorithm. They keep the scenario's keys that choose
// other rules, such as "method".
func (s *Scenario) Examination(ctx context.Context, options ExamineOptions) (*Examination, error) {
	return newExamination(ctx, examine.Like(problems.Catalogue, s.spec), options)
}

func newExamination(ctx context.Context, subject examine.Subject, options ExamineOptions) (*Examination, error) {
	tests, err := examine.New(ctx, subject, options.Seed)
	if err != nil {
		return nil, err
	}
	return &Examination{tests}, nil
}

// Algorithm is the algorithm whose rules a program has to follow.
func (e *Examination) Algorithm() Algorithm { return Algorithm{e.tests.Algorithm} }

// Groups names the groups of tests, from easy to hard.
func (e *Examination) Groups() []string {
	return process.Mapped(e.tests.Groups, func(g *examine.Group) string { return g.Name })
}

// Run examines a program, and then audits it. An error says nothing about the program: ctx has
// ended, or the program was closed. If a fault's Err wraps ErrMachine, the report cannot be trusted.
func (e *Examination) Run(ctx context.Context, p *Program) (*ExamReport, error) {
	found, err := e.tests.Run(ctx, p.program.Maker)
	if err != nil {
		return nil, err
	}
	r, faults := &ExamReport{}, map[*examine.Fault]*Fault{}
	for _, f := range found.Faults {
		faults[f] = newFault(f)
		faults[f].result.trials = found.Trials
		r.faults = append(r.faults, faults[f])
	}
	audit := p.Audit()
	if stopped := errors.Join(ctx.Err(), p.program.Stopped()); stopped != nil {
		return nil, stopped
	}
	if audit != nil { // then the other faults may be no more than its symptoms
		r.faults = []*Fault{{kind: FailsAudit, summary: "The program fails the audit, so none of its runs can be trusted.", err: audit}}
	}
	for i, g := range e.tests.Groups {
		fault := faults[found.Failed[i]]
		if audit != nil {
			fault = r.faults[0]
		}
		if fault != nil {
			fault.groups = append(fault.groups, g.Name)
		}
		r.groups = append(r.groups, GroupResult{Name: g.Name, Doc: g.Doc, Runs: g.Runs, Searches: g.Searches, Passed: fault == nil, Fault: fault})
	}
	return r, nil
}

// Catches says whether the examination fails a program that makes one of the algorithm's named mistakes.
func (e *Examination) Catches(ctx context.Context, mistake string) (bool, error) {
	all := e.tests.Algorithm.Mistakes
	i := slices.IndexFunc(all, func(m spec.Mistake) bool { return m.Name == mistake })
	if i < 0 {
		return false, fmt.Errorf("%s has no mistake called %q", e.tests.Algorithm.Name, mistake)
	}
	passes, err := e.tests.Passes(ctx, func(*scenario.Scenario) world.Maker { return all[i].New })
	return !passes && err == nil, err
}

// An ExamReport is how a program did in an examination. It is for one goroutine at a time.
type ExamReport struct {
	groups []GroupResult
	faults []*Fault
}

// A GroupResult is how a program did in one group of tests.
type GroupResult struct {
	Name, Doc string
	// Runs and Searches count the group's tests. It stops at the first that fails.
	Runs, Searches int
	Passed         bool
	// Fault is nil if it passed. Several groups may share one.
	Fault *Fault
}

// Passed says whether the program passed every group. That is a test, and not a proof.
func (r *ExamReport) Passed() bool { return len(r.faults) == 0 }

// Groups lists the results from easy to hard.
func (r *ExamReport) Groups() []GroupResult { return slices.Clone(r.groups) }

// Faults lists each distinct fault once, those of the easier groups first.
func (r *ExamReport) Faults() []*Fault { return slices.Clone(r.faults) }

// A FaultKind is a way to fail an examination.
type FaultKind string

const (
	// BreaksProperty means that it violates a property which the algorithm promises.
	BreaksProperty = FaultKind(examine.BreaksProperty)
	// FailsStep means that it crashes or hangs, or does what its algorithm does not allow.
	FailsStep = FaultKind(examine.FailsStep)
	// NeverRests means that it goes on for ever, where the built-in algorithm rests.
	NeverRests = FaultKind(examine.NeverRests)
	// WrongOutcome means that it gives another outcome where the rules leave no freedom.
	WrongOutcome = FaultKind(examine.WrongOutcome)
	// TooManyMessages means that it sends more messages than the rules can.
	TooManyMessages = FaultKind(examine.TooManyMessages)
	// FailsAudit means that Program.Audit failed. That fails every group.
	FailsAudit FaultKind = "audit"
)

// A Fault is a way in which a program is wrong, with the smallest run found that shows it.
type Fault struct {
	kind    FaultKind
	summary string
	groups  []string
	yaml    []byte
	result  *Result
	err     error
}

func newFault(f *examine.Fault) *Fault {
	fault := &Fault{kind: FaultKind(f.Kind), summary: f.Summary, yaml: f.YAML, result: shownFlaw(f.Run, f.Options)}
	if fault.kind == NeverRests {
		fault.result.unrest = f.Summary
	}
	if fault.kind == FailsStep {
		fault.err = f.Run.Failure.Err
	}
	return fault
}

// Kind says how the program is wrong.
func (f *Fault) Kind() FaultKind { return f.kind }

// Summary tells the fault in a line. Its wording may change between releases.
func (f *Fault) Summary() string { return f.summary }

// Groups names the groups that it fails.
func (f *Fault) Groups() []string { return slices.Clone(f.groups) }

// YAML is a scenario in which the program shows the fault. Its "expect" has what a right program
// gives. It is nil for FailsAudit.
func (f *Fault) YAML() []byte { return slices.Clone(f.yaml) }

// Result is the program's run of that scenario. It is nil for FailsAudit.
func (f *Fault) Result() *Result { return f.result }

// Err says why the step or the audit failed. It is nil for the other kinds.
func (f *Fault) Err() error { return f.err }
