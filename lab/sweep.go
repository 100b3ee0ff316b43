package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"coordlab/lab/internal/sweep"
	"coordlab/lab/yamldoc"
)

// SweepOptions says what a sweep varies, measures and writes.
type SweepOptions struct {
	Style
	// Vary lists scenario keys with their values: "processes=3..12", "network.delay=1,5" or
	// "algorithm=token-ring,maekawa". Every combination is run, the last key changing fastest.
	Vary []string
	// Facts names what to measure: a fact, or one divided by another. A list of numbers gives its
	// mean. The default depends on the problem.
	Facts []string
	// Format is "text" (the default), "csv" or "svg".
	Format string
	// Log gives a plot a logarithmic scale.
	Log bool
}

// ErrSweepLimit is in the error of a sweep that a limit cut short. What it measured has been written.
var ErrSweepLimit = errors.New("the sweep is incomplete")

// Sweep runs variants of the scenario, and writes their facts beside the textbook's formula.
func (s *Scenario) Sweep(ctx context.Context, w io.Writer, options SweepOptions) error {
	write, err := options.writer(w)
	if err != nil {
		return err
	}
	if s.maker != nil {
		return errors.New("a sweep runs the built-in algorithms, not a program")
	}
	axes := make([]sweep.Axis, len(options.Vary))
	for i, text := range options.Vary {
		if axes[i], err = sweep.ParseAxis(text); err != nil {
			return err
		}
	}
	table, err := sweep.Run(ctx, s.spec, axes, options.Facts)
	if err != nil {
		return err
	}
	if err := write(table); err != nil || table.Limit == "" {
		return err
	}
	return fmt.Errorf("%w: %s", ErrSweepLimit, table.Limit)
}

func (o SweepOptions) writer(w io.Writer) (func(*sweep.Table) error, error) {
	spell := func(text string) string { return text }
	if o.ASCII {
		spell = ASCII
	}
	switch format := cmp.Or(yamldoc.Fold(o.Format), "text"); {
	case format == "svg":
		return func(t *sweep.Table) error { return t.SVG(w, o.Log) }, nil
	case o.Log:
		return nil, errors.New("only a plot has a logarithmic scale\n    ask for the format svg too")
	case format == "text":
		return func(t *sweep.Table) error { return t.Text(w, spell) }, nil
	case format == "csv":
		return func(t *sweep.Table) error { return t.CSV(w) }, nil
	}
	return nil, fmt.Errorf("a sweep is written as text, csv or svg, not %q", o.Format)
}
