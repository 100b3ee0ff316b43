package lab

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/yamldoc"
)

// Style says what the reader's terminal can show.
type Style struct {
	Color bool // write ANSI colours
	ASCII bool // respell symbols, as the function ASCII does
}

// ASCII respells the lab's symbols, such as ⊥ and →, for fonts that lack them.
func ASCII(text string) string { return render.ASCII(text) }

// WriteOptions picks what to write of a run, and how.
type WriteOptions struct {
	Style
	// Format is one of Formats. The default is "text", the annotated trace.
	Format string
	// Summary leaves out the steps.
	Summary bool
	// As names a process, to show only what it sees.
	As string
	// FirstStep and LastStep show only a range of steps. They count from 1, and 0 leaves an end open.
	FirstStep, LastStep int
}

var formats = map[string]func(context.Context, io.Writer, render.Replay, render.Options) error{
	"text": render.Text,
	"json": render.JSON,
}

// Formats lists the formats that Result.Write knows.
func Formats() []string { return slices.Sorted(maps.Keys(formats)) }

// Write writes the run. Text and JSON stream, however long the run is.
func (r *Result) Write(ctx context.Context, w io.Writer, options WriteOptions) error {
	write := formats[cmp.Or(yamldoc.Fold(options.Format), "text")]
	if write == nil {
		return fmt.Errorf("no format is called %q\n    %s", options.Format, yamldoc.Suggest(options.Format, Formats()))
	}
	chosen := render.Options{Style: render.Style(options.Style), Summary: options.Summary, As: process.Nobody,
		First: options.FirstStep, Last: options.LastStep}
	if options.As != "" {
		var err *check.NameError
		if chosen.As, err = check.ProcessNamed(r.run.Config, options.As); err != nil {
			return err
		}
	}
	return write(ctx, w, render.Replay{Result: r.run, Options: r.options}, chosen)
}
