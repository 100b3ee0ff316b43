package render

import (
	"context"
	"io"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/trace"
)

// A Replay is a run that has ended, and can be taken again to tell its steps. That costs little
// beside the printing, and lets a trace stream while knowing how it will end.
type Replay struct {
	*run.Result
	Options run.Options
}

// Tell gives each step of the run to listen.
func (r Replay) Tell(ctx context.Context, listen func(*trace.Step) error) error {
	return trace.Tell(ctx, r.Scenario, r.Options, listen)
}

// Options picks what to write of a run.
type Options struct {
	Style
	Summary     bool        // leave out the steps
	As          process.Ref // show only what this process sees, or Nobody
	Only        process.Set // show only these processes' steps; empty for all
	First, Last int         // show only these steps; 0 leaves that end open
}

func (o *Options) shows(step *trace.Step) bool {
	return step.Number >= o.First && (o.Last == 0 || step.Number <= o.Last) &&
		(o.As == process.Nobody || step.SeenBy(o.As)) && (o.Only.Empty() || o.Only.Has(step.Process))
}

// witnessed gives listen the steps as the chosen process knows them, if one was chosen.
func (o Options) witnessed(r Replay, listen func(*trace.Step) error) func(*trace.Step) error {
	if o.As == process.Nobody {
		return listen
	}
	witness := trace.NewWitness(r.Scenario, o.As)
	return func(step *trace.Step) error {
		if !step.SeenBy(o.As) {
			return nil
		}
		if own := witness.Tell(step); o.shows(step) {
			return listen(own)
		}
		return nil
	}
}

// Text writes the annotated trace.
func Text(ctx context.Context, w io.Writer, r Replay, options Options) error {
	p := newPage(w, options.Style)
	p.opening(r.Result, options.As)
	if !options.Summary {
		board := newBoard(p, r.Result, options)
		if options.As != process.Nobody { // its steps have numbers of their own, and are chosen before it gets them
			board.First, board.Last = 0, 0
		}
		beginning := r
		beginning.Options.MaxSteps = min(r.Steps, measuredSteps)
		if err := beginning.Tell(ctx, options.witnessed(r, board.measure)); err != nil {
			return err
		}
		if err := r.Tell(ctx, options.witnessed(r, board.add)); err != nil {
			return err
		}
		board.flushStarts()
	}
	if options.As == process.Nobody {
		p.closing(r.Result)
	}
	return p.out.Flush()
}

func (p *page) opening(r *run.Result, as process.Ref) {
	s := r.Scenario
	title, size := s.Title, trace.Size(s)
	switch {
	case as != process.Nobody: // even the title could give away what it cannot know
		title, size = "What "+r.Names[as]+" sees", s.Algorithm.Name
	case title == "":
		title = s.Algorithm.Title
	}
	p.banner(title, size)
	if as != process.Nobody {
		return
	}
	if s.About != "" {
		p.line()
		p.paragraph(0, plain, s.About)
	}
	if setup := trace.Setup(s); len(setup) > 0 {
		p.line()
		p.table(2, rows(setup))
	}
}

func rows(lines []trace.Line) [][2]string {
	table := make([][2]string, len(lines))
	for i, line := range lines {
		table[i] = [2]string{line.Label, line.Text}
	}
	return table
}

func (p *page) closing(r *run.Result) {
	p.line()
	p.paragraph(0, plain, trace.Ending(r))
	if r.Failure != nil {
		return
	}
	p.line()
	widest := 0
	for _, v := range r.Verdicts() {
		widest = max(widest, len(v.Name))
	}
	for _, v := range r.Verdicts() {
		mark, with, words := "?", plain, faint
		switch v.Result {
		case fact.Holds:
			mark, with = "✓", good
		case fact.Violated:
			mark, with, words = "✗", bad, plain
		}
		p.put(with, mark+" "+v.Name)
		p.paragraph(widest+4, words, trace.Finding(v))
	}
	if causes := trace.Causes(r); len(causes) > 0 {
		p.line()
		for _, cause := range causes {
			p.paragraph(0, plain, cause)
		}
	}
	p.line()
	p.table(2, rows(trace.Results(r)))
}
