package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/yamldoc"
)

// Style says what the reader's terminal can show.
type Style struct {
	Color bool // write ANSI colours
	ASCII bool // respell symbols, as the function ASCII does
	// Width is the terminal's, in columns, and text fits it down to 60. With 0, for a pipe or a file,
	// text is laid out for 100 columns.
	Width int
}

// Fit respells lines of plain text as the style asks, and folds those that are too wide between words.
func (s Style) Fit(text string) string { return render.Style(s).Fit(text) }

// ASCII respells the lab's symbols, such as ⊥ and →, for fonts that lack them.
func ASCII(text string) string { return render.ASCII(text) }

// WriteOptions picks what to write of a run, and how.
type WriteOptions struct {
	Style
	// Format is one of Formats. The default is "text", the annotated trace. An "svg" has no ids,
	// styles or scripts, so a page may hold several.
	Format string
	// Summary leaves out the steps of text and JSON.
	Summary bool
	// As names a process, to show only what it sees.
	As string
	// Processes names the processes whose steps to show. The default is all of them.
	Processes []string
	// FirstStep and LastStep show only a range of steps. They count from 1, and 0 leaves an end open.
	FirstStep, LastStep int
	// Blank makes an "svg" a figure for an exam paper, without what the algorithm works out.
	Blank bool
	// Asked names the facts that go with a Blank figure. If one could be read off the arrows, they
	// are left out too.
	Asked []string
}

// ErrTooLarge is wrapped by the error for a picture of more than its format can show. Nothing has
// been written, and fewer steps or processes may fit.
var ErrTooLarge = picture.ErrTooLarge

type format func(context.Context, io.Writer, render.Replay, render.Options) error

var formats = map[string]format{
	"text": render.Text,
	"json": render.JSON,
	"svg":  drawn((*picture.Run).SVG),
	"html": func(ctx context.Context, w io.Writer, r render.Replay, o render.Options) error {
		return picture.Player(ctx, w, r, o, nil)
	},
	"mermaid": drawn((*picture.Run).Mermaid),
	"shiviz":  drawn((*picture.Run).ShiViz),
	"diagram": func(ctx context.Context, w io.Writer, r render.Replay, o render.Options) error {
		return drawn(func(p *picture.Run, w io.Writer) error { return p.Terminal(w, o.Style) })(ctx, w, r, o)
	},
}

func drawn(draw func(*picture.Run, io.Writer) error) format {
	return func(ctx context.Context, w io.Writer, r render.Replay, options render.Options) error {
		p, err := picture.Collect(ctx, r, options)
		if err != nil {
			return err
		}
		return draw(p, w)
	}
}

// Formats lists the formats that Result.Write knows.
func Formats() []string { return slices.Sorted(maps.Keys(formats)) }

// Write writes the run. Text and JSON stream, however long the run is.
func (r *Result) Write(ctx context.Context, w io.Writer, options WriteOptions) error {
	name := cmp.Or(yamldoc.Fold(options.Format), "text")
	write := formats[name]
	switch {
	case write == nil:
		return fmt.Errorf("no format is called %q\n    %s", options.Format, yamldoc.Suggest(options.Format, Formats()))
	case options.Summary && name != "text" && name != "json":
		return errors.New("a summary has no steps to draw\n    it goes with the formats text and json")
	case options.Blank && name != "svg":
		return errors.New("only a still diagram can be left blank\n    add --format svg")
	case options.Blank:
		write = drawn(func(p *picture.Run, w io.Writer) error {
			p.Blank(options.Asked)
			return p.SVG(w)
		})
	}
	chosen, err := r.choose(options)
	if err != nil {
		return err
	}
	return write(ctx, w, r.run, chosen)
}

// choose checks the options against the run.
func (r *Result) choose(options WriteOptions) (render.Options, error) {
	chosen := render.Options{Style: render.Style(options.Style), Summary: options.Summary, As: process.Nobody,
		First: options.FirstStep, Last: options.LastStep}
	switch {
	case chosen.First < 0 || chosen.Last < 0 || chosen.Last > 0 && chosen.Last < chosen.First:
		return chosen, fmt.Errorf("there are no steps from %d to %d\n    steps count from 1, and the lower number comes first",
			chosen.First, chosen.Last)
	case chosen.First > max(r.run.Steps, 1):
		return chosen, fmt.Errorf("there is no step %d\n    the run ends with step %d", chosen.First, r.run.Steps)
	case options.As != "" && len(options.Processes) > 0:
		return chosen, errors.New("one process's own view cannot show other processes")
	}
	for _, name := range options.Processes {
		p, err := check.ProcessNamed(r.run.Config, name)
		if err != nil {
			return chosen, err
		}
		chosen.Only.Add(p)
	}
	if options.As != "" {
		var err *check.NameError
		if chosen.As, err = check.ProcessNamed(r.run.Config, options.As); err != nil {
			return chosen, err
		}
	}
	return chosen, nil
}
