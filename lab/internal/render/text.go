package render

import (
	"cmp"
	"context"
	"io"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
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
	p.opening(r.Scenario, options.As)
	if !options.Summary {
		if err := p.steps(ctx, r, options, min(r.Steps, measuredSteps)); err != nil {
			return err
		}
	}
	if options.As == process.Nobody {
		p.closing(r.Result)
	}
	return p.out.Flush()
}

// steps writes the chosen steps, in columns that fit the first few of the run.
func (p *page) steps(ctx context.Context, r Replay, options Options, measured int) error {
	board := newBoard(p, r.Result, options)
	if options.As != process.Nobody { // its steps have numbers of their own, and are chosen before it gets them
		board.First, board.Last = 0, 0
	}
	beginning := r
	beginning.Options.MaxSteps = measured
	if err := beginning.Tell(ctx, options.witnessed(r, board.measure)); err != nil {
		return err
	}
	if err := r.Tell(ctx, options.witnessed(r, board.add)); err != nil {
		return err
	}
	board.flushStarts()
	return nil
}

func (p *page) title(s *scenario.Scenario) {
	p.banner(cmp.Or(s.Title, s.Algorithm.Title), trace.Size(s))
}

func (p *page) opening(s *scenario.Scenario, as process.Ref) {
	if as != process.Nobody { // even the title could give away what it cannot know
		p.banner("What "+s.Config.Names[as]+" sees", s.Algorithm.Name)
		return
	}
	p.title(s)
	if s.About != "" {
		p.line()
		p.paragraph(0, plain, s.About)
	}
	if setup := trace.Setup(s); len(setup) > 0 {
		p.line()
		p.table(2, setup)
	}
}

func (p *page) closing(r *run.Result) {
	p.line()
	p.paragraph(0, plain, trace.Ending(r))
	if r.Failure != nil {
		return
	}
	p.line()
	widest := process.Largest(r.Verdicts(), func(v check.Verdict) int { return len(v.Name) })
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
	p.table(2, trace.Results(r))
}
