package picture

import (
	"strings"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// story tells a step in phrases: its event, and then what it does.
func (r *Run) story(s *step) []string { return append([]string{s.event}, r.deeds(s)...) }

// deeds lists what a step sends and does. Messages that differ only in their receivers share a phrase.
func (r *Run) deeds(s *step) []string {
	var phrases []string
	var receivers []process.Ref
	for i, m := range s.sends {
		if receivers = append(receivers, m.to); i+1 < len(s.sends) && sendPhrase(s.sends[i+1], "") == sendPhrase(m, "") {
			continue
		}
		phrases, receivers = append(phrases, sendPhrase(m, r.result.Join(receivers))), nil
	}
	for _, act := range s.acts {
		phrases = append(phrases, act.Text+trace.Aside(act.Remark))
	}
	return phrases
}

func sendPhrase(m *message, to string) string {
	var remarks []string
	if m.isLie() {
		remarks = append(remarks, "a lie: the truth is "+m.truth)
	}
	if m.twice {
		remarks = append(remarks, "duplicated")
	}
	if m.fate == lost && m.arrived == nil {
		remarks = append(remarks, "lost")
	}
	return trace.Sending(m.left(), m.label, to) + trace.Aside(strings.Join(remarks, "; "))
}

// quiet says whether the step is a start with nothing to show.
func (s *step) quiet() bool { return s.kind == process.Start && len(s.sends)+len(s.marks) == 0 }

// ending says how the run ended, unless it simply rested.
func (r *Run) ending() []string {
	switch {
	case r.ownView(), r.blank, r.reaches && r.result.Ending == spec.Rested:
		return nil
	case !r.reaches:
		return []string{r.result.Format("The run goes on after step %v.", r.last)}
	}
	return []string{trace.Ending(r.result)}
}

var verdictSigns = map[string]string{fact.Holds: "✓", fact.Violated: "✗", fact.Unknown: "?"}

// findings gives the verdicts as lines of text, with the evidence for each violation.
func (r *Run) findings() []string {
	var lines []string
	for _, v := range r.verdicts() {
		text := verdictSigns[v.Result] + " " + v.Name
		if v.Result != fact.Holds {
			text += "  " + strings.ReplaceAll(trace.Finding(v), "\n", "\n    ")
		}
		lines = append(lines, strings.Split(text, "\n")...)
	}
	return lines
}
