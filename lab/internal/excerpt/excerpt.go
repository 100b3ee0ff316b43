// Package excerpt picks and tells the steps of a run on which one fact depends.
//
// It knows no problem, and no algorithm declares anything for it. It starts from the steps that change
// the fact, or that a property's evidence names, and follows them back through the variables that they
// read, the timers that woke them and the messages that they received.
package excerpt

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/trace"
)

// Limits on what is told of one step.
const (
	mostSends   = 6
	mostReasons = 3
	longestText = 30 // of a variable's value
)

// Of tells the steps behind a fact of a run that was made with these options, each with its reasons,
// and then what they add up to.
func Of(ctx context.Context, r *run.Result, options run.Options, name *check.Name) (lines []string, err error) {
	if name.At != scenario.Never && (options.Until == nil || name.At < *options.Until) {
		options.Until = &name.At
	}
	h, err := record(ctx, r, options, name)
	if err != nil {
		return nil, err
	}
	picks, trimmed := h.choose()
	if trimmed {
		lines = []string{fmt.Sprintf("(these are the %d steps that bear most on it, of %d)", len(picks), h.Steps)}
	}
	if len(picks) > 0 {
		err = trace.Tell(ctx, r.Scenario, options, func(step *trace.Step) error {
			if step.Number != picks[0].number {
				return nil
			}
			if !step.Quiet() || len(step.Timers) > 0 {
				lines = append(lines, picks[0].tell(r.Config, step))
			}
			if picks = picks[1:]; len(picks) == 0 {
				return trace.ErrEnough
			}
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	if sum := h.sum(); sum != "" {
		lines = append(lines, sum)
	}
	return lines, nil
}

// sum gives the evidence against a property, or the messages by type.
func (h *history) sum() string {
	head, _, _ := strings.Cut(h.name.Timeless(), ".")
	switch v := verdictOn(h.Result, h.name); {
	case v != nil && v.Result == fact.Violated:
		return v.Name + " is violated: " + trace.Finding(*v)
	case head == "assumptions":
		return process.Joined(h.Breaches(), "; ", func(b check.Breach) string {
			return fmt.Sprintf("the algorithm assumes that %s, but here %s", b.Assumption, b.How)
		})
	case head == "messages" || head == "sent":
		return process.Joined(trace.Cost(h.Result), "; ", func(l trace.Line) string { return l.Label + ": " + l.Text })
	case v == nil && h.settled && !slices.ContainsFunc(h.steps, func(s *step) bool { return s.changes }):
		return "no step changes " + h.name.Timeless()
	}
	return ""
}

func (p *pick) tell(c *process.Config, step *trace.Step) string {
	parts := slices.Concat([]string{c.Names[step.Process] + " " + step.Event + trace.Aside(step.Remark)}, p.changed(step), sends(c, step))
	for _, act := range step.Acts {
		parts = append(parts, act.Text+trace.Aside(act.Remark))
	}
	if len(step.Timers) <= 2 {
		parts = append(parts, step.Timers...)
	}
	text := fmt.Sprintf("step %d, tick %d: %s", step.Number, step.Tick, strings.Join(parts, "; "))
	reasons := step.Reasons
	if len(reasons) > mostReasons { // the last is the conclusion
		reasons = append(slices.Clip(reasons[:mostReasons-1]), reasons[len(reasons)-1])
	}
	for _, reason := range reasons {
		text += "\n    " + strings.TrimPrefix(reason.Rule+": "+strings.ReplaceAll(reason.Text, "\n", "; "), ": ")
	}
	return text
}

// changed tells how the step moved the variables that it is shown for.
func (p *pick) changed(step *trace.Step) (parts []string) {
	for _, v := range step.State {
		shown := slices.ContainsFunc(p.variables, func(i int) bool { return fieldsOf(p.after)[i].Tag.Get("var") == v.Name })
		if shown && v.Changed && v.Before != "" && max(len(v.Before), len(v.Text)) <= longestText {
			parts = append(parts, v.Name+" "+v.Before+" → "+v.Text)
		}
	}
	return parts
}

// sends tells of a step's first messages, and of every lie and loss among the next.
func sends(c *process.Config, step *trace.Step) (parts []string) {
	untold, plain := 0, ""
	for i := range step.Sends {
		send := &step.Sends[i]
		mishap := trace.Mishap(c, send)
		switch {
		case i-untold >= mostSends && mishap == "" || i-untold >= 2*mostSends:
			untold++
		case mishap == "" && step.Labels[i] == plain:
			parts[len(parts)-1] += ", " + c.Names[send.To]
		default:
			parts = append(parts, trace.Sending(send.Fate.Left(), step.Labels[i], c.Names[send.To])+trace.Aside(mishap))
			if plain = ""; mishap == "" {
				plain = step.Labels[i]
			}
		}
	}
	if untold > 0 {
		parts = append(parts, fmt.Sprintf("sends %d more", untold))
	}
	return parts
}
