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
	as      string
	views   *picture.Comparison
}

// Compare works out whether the process with a name can tell two runs apart.
func Compare(ctx context.Context, a, b *Result, as string) (*Comparison, error) {
	c := &Comparison{results: [2]*Result{a, b}, as: as}
	var err error
	if c.views, err = c.collect(ctx, true); err != nil {
		return nil, err
	}
	return c, nil
}

// collect takes both runs again, and keeps either that process's steps alone or everyone's.
func (c *Comparison) collect(ctx context.Context, alone bool) (*picture.Comparison, error) {
	var sides [2]picture.Side
	for i, r := range c.results {
		options, err := r.choose(WriteOptions{Processes: []string{c.as}})
		if err != nil {
			return nil, err
		}
		p := options.Only.Refs()[0]
		if !alone {
			options.Only = process.Set{}
		}
		run, err := picture.Collect(ctx, r.replay(), options)
		if errors.Is(err, ErrTooLarge) {
			return nil, fmt.Errorf("run %c is %w\n    use fewer processes, or set \"until\" in the scenario", 'A'+i, ErrTooLarge)
		}
		if err != nil {
			return nil, err
		}
		algorithm := r.run.Scenario.Algorithm
		sides[i] = picture.Side{Run: run, Process: p, Knows: program.Given(algorithm, r.run.Config, p)}
		sides[i].Knows["algorithm"] = algorithm.Name
	}
	return picture.Compare(sides[0], sides[1]), nil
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
		whole, err := c.collect(ctx, false)
		if err != nil {
			return err
		}
		return whole.SVG(w)
	}
	return fmt.Errorf("a comparison is written as text or svg, not %q", options.Format)
}
