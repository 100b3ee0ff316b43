package picture

import (
	"fmt"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/trace"
)

// mostMarks is how many lines stand beside one step.
const mostMarks = 3

// marks gives the few words that a diagram writes beside a step.
func marks(s *scenario.Scenario, t *trace.Step) []string {
	if t.Ignored {
		return nil
	}
	var lines []string
	add := func(text string) {
		if text != "" {
			lines = append(lines, shorten(text))
		}
	}
	add(eventMark(s.Config, t))
	for _, reason := range t.Reasons {
		if v := reason.Vote; v != nil && len(v.Path) == 1 && s.Algorithm.Problem == process.Generals {
			add(s.Config.Format("majority(%v)", v.Values))
		}
	}
	if s.Algorithm.Counter {
		for _, act := range t.Acts[max(len(t.Acts)-1, 0):] { // the last one reads or writes the counter
			add(act.Text)
		}
		return lines
	}
	for _, text := range outcomes(s.Config, t) {
		add(text)
	}
	if len(lines) > mostMarks {
		lines = append(lines[:mostMarks-1], fmt.Sprintf("and %d more", len(lines)-mostMarks+1))
	}
	return lines
}

func outcomes(c *process.Config, t *trace.Step) []string {
	var texts []string
	for _, a := range t.Actions {
		if text := actionMark(c, a); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func eventMark(c *process.Config, t *trace.Step) string {
	switch t.Kind {
	case process.Request:
		return "asks"
	case process.Elect:
		return "calls election"
	case process.Multicast:
		return c.Format("multicasts %v", t.Label)
	case process.Crash:
		return "crashes"
	case process.Recover:
		return "recovers"
	case process.Timeout:
		if t.Timer != process.RoundTimer {
			return t.Timer + " timer"
		}
	}
	return ""
}

func actionMark(c *process.Config, a process.Action) string {
	switch a.Verb {
	case process.DoEnter:
		return "enters"
	case process.DoElected:
		if a.Process != process.Nobody {
			return c.Format("elects %v", a.Process)
		}
	case process.DoDecide:
		return c.Format("decides %v", a.Value)
	case process.DoSuspect:
		return c.Format("suspects %v", a.Process)
	case process.DoUnsuspect:
		return c.Format("trusts %v", a.Process)
	case process.DoDeliver:
		return c.Format("delivers %v", a.Value)
	}
	return ""
}
