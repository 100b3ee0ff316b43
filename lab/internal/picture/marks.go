package picture

import (
	"fmt"
	"strings"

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
	if s.Algorithm.Shared != "" && t.Process == s.Config.Server && len(t.Acts) == 0 && !t.Quiet() {
		add(t.Event)
	}
	for _, text := range outcomes(s, t) {
		add(text)
	}
	if len(lines) > mostMarks {
		lines = append(lines[:mostMarks-1], fmt.Sprintf("and %d more", len(lines)-mostMarks+1))
	}
	return lines
}

// outcomes lists what a step does, other than sending.
func outcomes(s *scenario.Scenario, t *trace.Step) []string {
	var texts []string
	for _, a := range t.Actions {
		if text := actionMark(s.Config, a); text != "" {
			texts = append(texts, text)
		}
	}
	for _, act := range t.Acts { // calls and the shared counter are no actions, and are told only in words
		if s.Algorithm.Counter && !strings.HasPrefix(act.Text, "ENTERS") {
			texts = append(texts, act.Text)
		}
	}
	return texts
}

func eventMark(c *process.Config, t *trace.Step) string {
	switch t.Kind {
	case process.Request:
		if t.Queued {
			return "will ask again"
		}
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
