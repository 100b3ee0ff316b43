package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/program"
	"coordlab/lab/internal/render"
	"coordlab/lab/yamldoc"
)

// A Comparison is two runs as one process sees them.
type Comparison struct {
	results [2]*Result
	views   *picture.Comparison
}

// Compare works out whether the process with a name can tell two runs apart.
func Compare(ctx context.Context, a, b *Result, as string) (*Comparison, error) {
	c := &Comparison{results: [2]*Result{a, b}}
	var sides [2]picture.Side
	for i, r := range c.results {
		options, err := r.choose(WriteOptions{As: as})
		if err != nil {
			return nil, err
		}
		if sides[i].Run, err = c.collect(ctx, i, options); err != nil {
			return nil, err
		}
		algorithm := r.run.Scenario.Algorithm
		sides[i].Knows = program.Given(algorithm, r.run.Config, options.As)
		sides[i].Knows["algorithm"] = algorithm.Name
	}
	c.views = picture.Compare(sides[0], sides[1])
	return c, nil
}

// collect takes one of the runs again.
func (c *Comparison) collect(ctx context.Context, side int, options render.Options) (*picture.Run, error) {
	run, err := picture.Collect(ctx, c.results[side].run, options)
	if errors.Is(err, ErrTooLarge) {
		return nil, fmt.Errorf("run %c is %w\n    use fewer processes, or set \"until\" in the scenario", 'A'+side, ErrTooLarge)
	}
	return run, err
}

// Distinguishable says whether the process is given something else or sees other events, as far as
// both runs go. It has no clock, so the ticks do not count.
func (c *Comparison) Distinguishable() bool { return c.views.Distinguishable() }

// Write writes the comparison as "text" or "svg". Of the options it reads only Style and Format.
func (c *Comparison) Write(ctx context.Context, w io.Writer, options WriteOptions) error {
	switch cmp.Or(yamldoc.Fold(options.Format), "text") {
	case "text":
		return c.views.Text(w, render.Style(options.Style))
	case "svg":
		var whole [2]*picture.Run
		for side := range whole {
			var err error
			if whole[side], err = c.collect(ctx, side, render.Options{As: process.Nobody}); err != nil {
				return err
			}
		}
		return c.views.SVG(w, whole)
	}
	return fmt.Errorf("a comparison is written as text or svg, not %q", options.Format)
}
