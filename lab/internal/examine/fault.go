package examine

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/yamldoc"
)

// A Kind is a way to fail. JSON shows these words.
type Kind string

const (
	BreaksProperty  Kind = "property"
	FailsStep       Kind = "step"
	NeverRests      Kind = "never_rests"
	WrongOutcome    Kind = "outcome"
	TooManyMessages Kind = "messages"
)

// A Symptom is what two failures must share to count as one fault.
type Symptom struct {
	Kind Kind
	Name string // of the property or fact, or the event of the step
}

// A finding is one thing that is wrong with a run.
type finding struct {
	Symptom
	summary string
	expect  map[string]string // what a right program's run has in its place
	until   int               // the tick after which it shows, or scenario.Never for the end of the run
}

// A failure is a test that a candidate has failed.
type failure struct {
	*test
	findings []finding // the most telling first
	err      error     // of the step that failed, if one did
	symptoms []Symptom // of the larger failures that it was shrunk from

	replay  *scenario.Scenario // the test's own, or a counterexample
	options run.Options
	steps   int
}

// prefer moves a finding to the front, and says whether there is one.
func (f *failure) prefer(wanted func(Symptom) bool) bool {
	i := slices.IndexFunc(f.findings, func(f finding) bool { return wanted(f.Symptom) })
	if i > 0 {
		f.findings[0], f.findings[i] = f.findings[i], f.findings[0]
	}
	return i >= 0
}

func (f *failure) allSymptoms() []Symptom {
	return slices.Concat(f.symptoms, process.Mapped(f.findings, func(found finding) Symptom { return found.Symptom }))
}

// A Fault is a way in which a candidate is wrong, and the smallest run found that shows it.
type Fault struct {
	Symptom
	Summary string

	YAML     []byte             // its expect has what a right program gives
	Scenario *scenario.Scenario // the YAML, read back
	Options  run.Options
	Run      *run.Result

	symptoms []Symptom
}

// tell writes the failure as a file, and runs what that file says.
func (f *failure) tell(ctx context.Context, candidate Candidate) (*Fault, error) {
	first, replay := f.findings[0], *f.replay
	if first.until != scenario.Never {
		replay.Source = replay.Source.With("until", document(plain(strconv.Itoa(first.until))))
	}
	fault := &Fault{Symptom: first.Symptom, Summary: first.summary, YAML: replay.Expecting(first.expect),
		Options: f.options, symptoms: f.allSymptoms()}
	root, err := yamldoc.Parse("fault.yaml", fault.YAML)
	if err == nil {
		fault.Scenario, err = scenario.Read(f.of.Catalogue, root, scenario.Options{})
	}
	if err != nil {
		return nil, fmt.Errorf("the examination found a fault, but could not write it: %w", err)
	}
	fault.Options.Maker = candidate(fault.Scenario)
	fault.Run, err = run.Run(ctx, fault.Scenario, fault.Options)
	return fault, err
}
