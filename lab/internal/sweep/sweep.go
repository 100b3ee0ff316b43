// Package sweep runs one scenario many times, with its size, keys, seed or algorithm changed.
package sweep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// maxSteps bounds all the runs of a sweep together.
const maxSteps = 100_000_000

// A Table is what a sweep measured.
type Table struct {
	Title string
	Notes []string // how the scenario was changed to fit
	Axes  []Axis
	Facts []string
	Rows  []Row
	// Limit says which limit left rows empty or out. It is empty if none did.
	Limit string
	// Failure is how the program first failed, if it did.
	Failure error

	options Options
	between []Row // only for the formulas' curves
	steps   int
}

// A Row is one run.
type Row struct {
	Settings  []string // one for each axis
	Algorithm string
	Values    []any      // one for each fact; all nil if a limit or a program's failure stopped the run
	Cost      *spec.Cost // nil where no formula applies
	Violated  []string   // the properties that it breaks
	Stop      Stop
	failure   error
}

// A Stop is what ended a run too soon.
type Stop string

const (
	finished  Stop = ""
	atLimit   Stop = "stopped at its limit"
	atUntil   Stop = "cut short by until"
	atFailure Stop = "the program fails"
)

// Options says what a sweep measures, and what takes the steps.
type Options struct {
	Facts  []string                             // none means the problem's usual ones
	Maker  func(*scenario.Scenario) world.Maker // nil for the built-in algorithm
	Curves bool                                 // the table is for a plot
}

const messagesFact = "messages"

// Run measures the facts at every combination of the axes' values.
func Run(ctx context.Context, base *scenario.Scenario, axes []Axis, options Options) (*Table, error) {
	points, err := combinations(axes)
	if err != nil {
		return nil, err
	}
	if options.Maker != nil && axisOf(axes, algorithmKey) >= 0 {
		return nil, errors.New("a program is one algorithm, so its sweep cannot vary that\n    sweep the built-in algorithms by themselves")
	}
	facts := options.Facts
	if len(facts) == 0 {
		facts = append([]string{messagesFact}, base.Algorithm.Sweep...)
	}
	v, err := newVariants(base, axes)
	if err != nil {
		return nil, err
	}
	t := &Table{Title: base.Title, Axes: axes, options: options}
	if v.sizer != nil {
		t.Notes = v.sizer.notes()
	}
	for _, point := range points { // find any mistake before the slow part
		_, columns, err := v.prepare(point, facts)
		if err != nil {
			return nil, err
		}
		if t.Facts == nil {
			t.Facts = process.Mapped(columns, func(c column) string { return process.Joined(c, "/", heading) })
		}
	}
	for _, point := range points {
		if t.steps >= maxSteps {
			t.Limit = fmt.Sprintf("the sweep passed its limit of %d steps in all, after %d of %d runs", maxSteps, len(t.Rows), len(points))
			break
		}
		row, err := t.measure(ctx, v, point, facts)
		if err != nil {
			return nil, err
		}
		switch t.Rows = append(t.Rows, row); {
		case row.Stop == atLimit:
			t.Limit = "the run with " + v.describe(point) + " did not rest, and was stopped at its limit"
		case row.Stop == atFailure && t.Failure == nil:
			t.Failure = fmt.Errorf("with %s: %w", v.describe(point), row.failure)
		}
	}
	if options.Curves {
		return t, t.fillIn(ctx, v)
	}
	return t, nil
}

// measure runs the scenario for one point.
func (t *Table) measure(ctx context.Context, v *variants, point, facts []string) (Row, error) {
	s, columns, err := v.prepare(point, facts)
	if err != nil {
		return Row{}, err
	}
	var options run.Options
	if t.options.Maker != nil {
		options.Maker = t.options.Maker(s)
	}
	result, err := run.Run(ctx, s, options)
	if err != nil {
		return Row{}, fmt.Errorf("with %s: %w", v.describe(point), err)
	}
	t.steps += result.Steps
	row := Row{Settings: point, Algorithm: s.Algorithm.Name, Values: make([]any, len(columns))}
	for _, verdict := range result.Verdicts() {
		if verdict.Result == fact.Violated {
			row.Violated = append(row.Violated, verdict.Name)
		}
	}
	switch {
	case result.Failure != nil:
		row.Stop, row.failure = atFailure, fmt.Errorf("%s\n%w", trace.Ending(result), result.Failure.Err)
		return row, nil
	case result.Ending == spec.Limited:
		row.Stop = atLimit
		return row, nil
	case !result.Finished():
		row.Stop = atUntil
	}
	if cost, applies := result.Cost(); applies && slices.Contains(t.Facts, messagesFact) {
		row.Cost = &cost
	}
	for i, c := range columns {
		if row.Values[i], err = c.value(ctx, result, options); err != nil {
			return row, err
		}
	}
	return row, nil
}

// A column is one fact, or two that are divided: messages/requests.
type column []*check.Name

func heading(name *check.Name) string {
	if isNumberList(name.Type) {
		return "mean " + name.Name
	}
	return name.Name
}

func parseColumn(s *scenario.Scenario, text string) (column, error) {
	var c column
	parts := strings.SplitN(text, "/", 2)
	for _, part := range parts {
		name, err := check.ParseName(s, part)
		if err != nil {
			return nil, err
		}
		if kind := name.Type.Kind; len(parts) > 1 && kind != fact.Int && kind != fact.Number && !isNumberList(name.Type) {
			return nil, fmt.Errorf("%q cannot be divided, since %s is not a number", text, name.Name)
		}
		c = append(c, name)
	}
	return c, nil
}

func (c column) value(ctx context.Context, result *run.Result, options run.Options) (any, error) {
	facts, err := result.Named(ctx, options, c)
	if err != nil {
		return nil, err
	}
	values := process.Mapped(facts, func(f fact.Fact) any {
		if list, ok := f.Value.([]any); ok && isNumberList(f.Type) {
			return mean(list)
		}
		return f.Value
	})
	if len(values) == 1 {
		return values[0], nil
	}
	above, known := number(values[0])
	if below, _ := number(values[1]); known && below != 0 {
		return above / below, nil
	}
	return nil, nil
}

func isNumberList(t fact.Type) bool { return t.Kind == fact.List && t.Elem.Kind == fact.Int }

func mean(list []any) any {
	if len(list) == 0 {
		return nil
	}
	sum := 0
	for _, item := range list {
		sum += item.(int)
	}
	return float64(sum) / float64(len(list))
}

func number(value any) (float64, bool) {
	if whole, ok := value.(int); ok {
		return float64(whole), true
	}
	x, ok := value.(float64)
	return x, ok
}
