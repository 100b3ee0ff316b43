package practice

import (
	"context"
	"strconv"
	"strings"

	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/trace"
)

// A sample is a run that a question may be about.
type sample struct{ render.Replay }

func play(ctx context.Context, s *scenario.Scenario, options run.Options) (*sample, error) {
	result, err := run.Run(ctx, s, options)
	return &sample{render.Replay{Result: result, Options: options}}, err
}

func (s *sample) played() *sample { return s }

// show gives the trace that "coordlab run" would.
func (s *sample) show(ctx context.Context, style render.Style) ([]Block, error) {
	var text strings.Builder
	err := render.Text(ctx, &text, s.Replay, render.Options{Style: style, As: process.Nobody})
	return []Block{{Tone: render.LaidOut, Text: text.String()}}, err
}

// steps tells the steps that a process sees, or with Nobody all of them.
func (s *sample) steps(ctx context.Context, as process.Ref) ([]picture.Told, error) {
	collected, err := picture.Collect(ctx, s.Replay, render.Options{As: as})
	if err != nil {
		return nil, err
	}
	return collected.Told(), nil
}

// A detail is how much a list tells of each step.
type detail uint8

const (
	withHeadings detail = 1 << iota
	withNames
	withTimers
	withReasons
)

// list makes a table of steps.
func (s *sample) list(title string, steps []picture.Told, with detail) Block {
	b, heading := Block{Text: title}, ""
	for i := 0; i < len(steps); i++ {
		step := steps[i]
		row, starters := []string{"", strconv.Itoa(step.Number), s.sentence(step, with)}, []process.Ref{step.Process}
		for step.Quiet && i+1 < len(steps) && steps[i+1].Quiet {
			i++
			starters = append(starters, steps[i].Process)
			row[1], row[2] = s.Format("%v–%v", step.Number, steps[i].Number), s.Join(starters)+" start"
		}
		if with&withHeadings != 0 && step.Heading != heading {
			row[0], heading = step.Heading, step.Heading
		}
		b.Rows = append(b.Rows, row)
	}
	return b
}

// event says what happens in a step, and to whom.
func (s *sample) event(step picture.Told) string {
	joint := " "
	if step.Cause == process.Timeout.String() && !s.Algorithm.Rounds {
		joint = "'s "
	} else if s.Algorithm.Shared && step.Process == s.Server && !step.Quiet {
		joint = ": "
	}
	return s.Names[step.Process] + joint + step.Event
}

func (s *sample) sentence(step picture.Told, with detail) string {
	text := step.Event
	if with&withNames != 0 {
		text = s.event(step)
	}
	phrases := append([]string{text + trace.Aside(step.Remark)}, step.Deeds...)
	if with&withTimers != 0 {
		phrases = append(phrases, step.Timers...)
	}
	text = strings.Join(phrases, "; ")
	for _, reason := range step.Reasons {
		if with&withReasons != 0 {
			text += "\n  " + strings.TrimPrefix(reason.Rule+": "+reason.Text, ": ")
		}
	}
	return text
}

func variables(step picture.Told) string {
	return process.Joined(step.Vars, "; ", func(v [2]string) string { return v[0] + " " + v[1] })
}
