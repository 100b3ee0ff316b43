package render

import (
	"context"
	"encoding/json"
	"io"
	"strings"

	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// Exploration writes a search's verdict and assumptions, after its counterexample if it has one.
func Exploration(ctx context.Context, w io.Writer, r *explore.Report, options Options) error {
	p := newPage(w, options.Style)
	if c := r.Counterexample; c != nil {
		options.As = process.Nobody
		if err := Text(ctx, w, Replay{c.Run, c.Options}, options); err != nil {
			return err
		}
	} else {
		p.title(r.Scenario)
	}
	p.line()
	switch r.Verdict() {
	case fact.Holds:
		p.proof(r)
		for _, caveat := range r.Caveats(ctx) {
			p.line()
			p.paragraph(0, strong, caveat)
		}
	case fact.Violated:
		p.refutation(r.Counterexample)
	default:
		p.incomplete(r)
	}
	p.list("The search assumed that", explore.Assumptions(r.Scenario))
	return p.out.Flush()
}

func (p *page) list(heading string, items []string) {
	if len(items) == 0 {
		return
	}
	p.line()
	p.paragraph(0, plain, heading)
	for _, item := range items {
		p.put(plain, "  -")
		p.paragraph(4, plain, item)
	}
}

func (p *page) checked(r *explore.Report, with ink, mark string) {
	widest := process.Largest(r.Checked, func(property *spec.Property) int { return len(property.Name) })
	for _, property := range r.Checked {
		p.put(with, mark+" "+property.Name)
		p.paragraph(widest+4, faint, property.Doc)
	}
	if others := r.Unchecked(); len(others) > 0 {
		p.paragraph(2, faint, "Not checked: "+strings.Join(others, ", ")+". The key explore.check lists the properties to check.")
	}
	p.line()
}

func (p *page) proof(r *explore.Report) {
	p.checked(r, good, "✓")
	text := "in every run: " + explore.Thousands(r.States) + " states and " + explore.Thousands(r.Transitions) + " transitions"
	if r.Reduced {
		text += ", leaving out orders that make no difference"
	}
	p.put(good, "Holds")
	p.paragraph(6, plain, text+".")
}

func restless(c *explore.Counterexample) string {
	return "the " + trace.Culprit(c.Options.Maker) + " never rests"
}

func (p *page) refutation(c *explore.Counterexample) {
	what, steps := "the program fails", trace.Count(c.Steps, "step")
	if c.Property != nil {
		what = c.Property.Name + " fails"
	} else if c.Restless {
		what = restless(c)
	}
	text := what + " in this run of " + steps + ", not counting the starts."
	switch {
	case c.Shortest && !c.Restless:
		text += " None is shorter."
	case c.Timed:
		text += " It is the scenario's own run, in which messages take time. The search itself found no fault, " +
			"so look for a timer that fires too soon."
	case len(c.Scenario.Repeat) > 0:
		text = what + " in this run, which repeats its last " + trace.Count(len(c.Scenario.Repeat), "step") + " for ever."
	default:
		text += " There may be a shorter one."
	}
	p.put(bad, "Violated:")
	p.paragraph(10, plain, text)
}

func (p *page) incomplete(r *explore.Report) {
	p.checked(r, plain, "?")
	p.put(strong, "Incomplete:")
	p.paragraph(12, plain, "no counterexample was found, but there may be one. "+r.Obstacle())
	p.list("For an answer", r.Advice())
}

type jsonExploration struct {
	Version     int      `json:"version"`
	Verdict     string   `json:"verdict"`
	Property    *string  `json:"property"`
	States      int      `json:"states"`
	Transitions int      `json:"transitions"`
	Steps       *int     `json:"steps"`
	Shortest    *bool    `json:"shortest,omitempty"`
	Failure     string   `json:"failure,omitempty"`
	Limit       string   `json:"limit,omitempty"`
	Growing     string   `json:"growing,omitempty"`
	Reduced     bool     `json:"reduced"`
	Checked     []string `json:"checked"`
	Assumed     []string `json:"assumed"`
	Warnings    []string `json:"warnings,omitempty"`
	Advice      []string `json:"advice,omitempty"`
}

// ExplorationJSON writes a search's verdict as one object.
func ExplorationJSON(ctx context.Context, w io.Writer, r *explore.Report) error {
	out := jsonExploration{Version: 1, Verdict: r.Verdict(), States: r.States, Transitions: r.Transitions,
		Limit: string(r.Limit), Growing: r.Growing, Reduced: r.Reduced, Assumed: explore.Assumptions(r.Scenario)}
	for _, property := range r.Checked {
		out.Checked = append(out.Checked, property.Name)
	}
	switch r.Verdict() {
	case fact.Holds:
		out.Warnings = r.Caveats(ctx)
	case explore.Incomplete:
		out.Advice = r.Advice()
	}
	if c := r.Counterexample; c != nil {
		if out.Steps, out.Shortest = &c.Steps, &c.Shortest; c.Property != nil {
			out.Property = &c.Property.Name
		} else if c.Restless {
			out.Failure = restless(c)
		} else {
			out.Failure = c.Failure.Error()
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}
