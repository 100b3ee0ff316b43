package render

import (
	"io"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
)

// A Block is a piece of a dialogue that is not yet laid out, so that a web page can do that too.
type Block struct {
	Tone Tone   `json:"tone,omitempty"`
	Text string `json:"text,omitempty"`
	// Rows, all of one length, follow the text. Only their last column is wrapped.
	Rows [][]string `json:"rows,omitempty"`
}

// A Tone says what kind of text a block has.
type Tone string

const (
	Strong  Tone = "strong"
	Faint   Tone = "faint"
	Good    Tone = "good"
	Bad     Tone = "bad"
	LaidOut Tone = "laid-out" // for a terminal, in the same style
)

// Blocks writes each block after an empty line.
func Blocks(w io.Writer, style Style, blocks []Block) error {
	p := newPage(w, style)
	for _, b := range blocks {
		p.line()
		if b.Tone == LaidOut {
			_, _ = p.out.WriteString(b.Text) // Flush reports it
		} else if b.Text != "" {
			p.paragraph(0, map[Tone]ink{Strong: strong, Faint: faint, Good: good, Bad: bad}[b.Tone], b.Text)
		}
		p.table(2, labelled(b.Rows))
	}
	return p.out.Flush()
}

// labelled lines up all columns but the last, and makes one label of them.
func labelled(rows [][]string) []trace.Line {
	widths := map[int]int{}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], Width(text))
		}
	}
	return process.Mapped(rows, func(row []string) trace.Line {
		var labels []string
		for i, text := range row[:len(row)-1] {
			if widths[i] > 0 {
				labels = append(labels, text+blanks(widths[i]-Width(text)))
			}
		}
		return trace.Line{strings.TrimRight(strings.Join(labels, "  "), " "), row[len(row)-1]}
	})
}
