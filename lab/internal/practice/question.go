package practice

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// A Block is a paragraph or a table.
type Block = render.Block

// A Choice is an answer on offer. Key is what the student types for it.
type Choice struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

// An outcome is what a line does to a question.
type outcome int

const (
	unread outcome = iota // it is no answer, so the question stands
	moved                 // the question goes on to its next step
	right
	wrong
	skipped
	outcomes
)

type question interface {
	// setting is what stays the same, and position where the student stands. It ends in what is asked.
	setting() []Block
	position() ([]Block, []Choice)
	answer(ctx context.Context, line string) (outcome, []Block, error)
	hint() []Block
	solution(ctx context.Context) ([]Block, error)
	// gist is the same for questions that differ only in their details.
	gist() string
	// played is the run that the question is about.
	played() *sample
}

func again(format string, values ...any) []Block {
	return []Block{{Text: fmt.Sprintf(format, values...) + " Try again, or type help."}}
}

func praise(text string) Block {
	return Block{Tone: render.Good, Text: strings.TrimSpace("✓ Right. " + text)}
}
func blame(text string) Block  { return Block{Tone: render.Bad, Text: "✗ " + text} }
func prompt(text string) Block { return Block{Tone: render.Strong, Text: text} }

func numbered(texts []string) []Choice {
	choices := make([]Choice, len(texts))
	for i, text := range texts {
		choices[i] = Choice{strconv.Itoa(i + 1), text}
	}
	return choices
}

// choose finds a choice by its key or its whole text, or returns -1.
func choose(choices []Choice, line string) int {
	line = strings.Trim(line, "(). ")
	return slices.IndexFunc(choices, func(c Choice) bool {
		return strings.EqualFold(c.Key, line) || strings.EqualFold(strings.Trim(c.Text, "(). "), line)
	})
}

func table(title string, lines []trace.Line) Block {
	return Block{Text: title, Rows: process.Mapped(lines, func(line trace.Line) []string { return []string{line.Label, line.Text} })}
}

func ruleTable(title string, rules []spec.Rule) Block {
	return Block{Text: title, Rows: process.Mapped(rules, func(r spec.Rule) []string { return []string{r.ID, r.Text} })}
}

func rulesOf(a *spec.Algorithm) []Block {
	return []Block{{Text: a.Summary}, ruleTable("", a.UsualRules())}
}

// cited lists the rules that some reasons name.
func cited(a *spec.Algorithm, reasons []process.Reason) []spec.Rule {
	return slices.DeleteFunc(slices.Clone(a.Rules), func(rule spec.Rule) bool {
		return !slices.ContainsFunc(reasons, func(r process.Reason) bool { return r.Rule == rule.ID })
	})
}
