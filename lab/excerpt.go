package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/trace"
)

const (
	excerptSteps   = 24
	excerptSends   = 6 // of one step
	excerptReasons = 2
)

// Excerpt tells the steps of the run that bear on a fact, each with its reasons, and then the evidence
// for a verdict. Of many such steps it keeps the last. Its wording may change between releases.
func (r *Result) Excerpt(ctx context.Context, factName string) ([]string, error) {
	name, unknown := check.ParseName(r.scenario.spec, factName)
	if unknown != nil {
		return nil, unknown
	}
	options, parts := r.options, strings.Split(name.Name, ".")
	if name.At != scenario.Never {
		options.Until, parts = &name.At, parts[2:]
	}
	bears, finding := r.bearing(parts)
	var lines []string
	count := 0
	_, err := trace.Tell(ctx, r.scenario.spec, options, func(step *trace.Step) error {
		if !step.Quiet() && bears(step) {
			count++
			lines = append(lines[max(len(lines)+1-excerptSteps, 0):], briefly(r.run.Config, step))
		}
		return nil
	})
	if count > len(lines) {
		lines = slices.Insert(lines, 0, fmt.Sprintf("(%d earlier steps are left out)", count-len(lines)))
	}
	if finding != "" && name.At == scenario.Never {
		lines = append(lines, finding)
	}
	return lines, err
}

// bearing picks the steps that explain a fact, from the parts of its name.
func (r *Result) bearing(parts []string) (bears func(*trace.Step) bool, finding string) {
	for _, v := range r.run.Verdicts() {
		if v.Name == parts[0] && v.Result == fact.Violated {
			return func(step *trace.Step) bool { return v.Evidence.Step == 0 || step.Number <= v.Evidence.Step },
				v.Name + " is violated: " + trace.Finding(v)
		}
	}
	switch {
	case parts[0] == "messages" || parts[0] == "sent":
		return func(step *trace.Step) bool {
			for _, send := range step.Sends {
				if len(parts) == 1 || send.Message.Type() == parts[1] {
					return true
				}
			}
			return false
		}, r.tally()
	case len(parts) > 1 && slices.Contains(r.run.Names, parts[1]):
		return func(step *trace.Step) bool { return r.run.Names[step.Process] == parts[1] }, ""
	case slices.Contains([]string{"heard", "received", "waiting", "deadlock", "time", "lost"}, parts[0]):
		return func(*trace.Step) bool { return true }, ""
	}
	return func(step *trace.Step) bool {
		return len(step.Acts) > 0 || step.Kind != process.Deliver && step.Kind != process.Timeout
	}, ""
}

func (r *Result) tally() string {
	var parts []string
	for _, line := range trace.Results(r.run) {
		if line.Label == "messages" || line.Label == "by formula" {
			parts = append(parts, line.Label+": "+line.Text)
		}
	}
	return strings.Join(parts, "; ")
}

func briefly(c *process.Config, step *trace.Step) string {
	parts := []string{c.Names[step.Process] + " " + step.Event + aside(step.Remark)}
	for i := range step.Sends[:min(len(step.Sends), excerptSends)] {
		send := &step.Sends[i]
		verb := "sends "
		if !send.Fate.Left() {
			verb = "never sends "
		}
		if i > 0 && step.Labels[i] == step.Labels[i-1] && trace.Mishap(c, send)+trace.Mishap(c, &step.Sends[i-1]) == "" {
			parts[len(parts)-1] += ", " + c.Names[send.To]
		} else {
			parts = append(parts, verb+step.Labels[i]+" to "+c.Names[send.To]+aside(trace.Mishap(c, send)))
		}
	}
	if more := len(step.Sends) - excerptSends; more > 0 {
		parts = append(parts, fmt.Sprintf("sends %d more", more))
	}
	for _, act := range step.Acts {
		parts = append(parts, act.Text)
	}
	text := fmt.Sprintf("step %d, tick %d: %s", step.Number, step.Tick, strings.Join(parts, "; "))
	for _, reason := range step.Reasons[:min(len(step.Reasons), excerptReasons)] {
		text += "\n    " + strings.TrimPrefix(reason.Rule+": "+strings.ReplaceAll(reason.Text, "\n", "; "), ": ")
	}
	return text
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}
