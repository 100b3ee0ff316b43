// Package render writes runs and algorithms as text and JSON.
package render

import (
	"bufio"
	"io"
	"strings"

	"github.com/fatih/color"
)

// Columns is the width that text is laid out for.
const Columns = 100

// Style says what the reader's terminal can show.
type Style struct {
	Color bool
	ASCII bool
}

var symbols = strings.NewReplacer("⊥", "_|_", "→", "->", "←", "<-", "✓", "+", "✗", "x", "−", "-", "–", "-", "—", "-",
	"×", "x", "≤", "<=", "≥", ">=", "≠", "!=", "²", "^2", "³", "^3", "√", "sqrt ", "…", "...", "⌈", "ceil(", "⌉", ")",
	"·", "*", "≈", "~", "∅", "{}", "Σ", "sum ")

// ASCII respells the lab's own symbols for fonts that lack them. Users' names stay as they are.
func ASCII(text string) string { return symbols.Replace(text) }

// An ink is a way to print text. None of them carries a meaning that the words lack.
type ink uint8

const (
	plain ink = iota
	strong
	faint
	good
	bad
	rule
)

var attributes = [...]color.Attribute{strong: color.Bold, faint: color.Faint, good: color.FgGreen,
	bad: color.FgRed, rule: color.FgCyan}

// A page writes text in columns.
type page struct {
	out *bufio.Writer
	Style
	column int
	inks   [len(attributes)]*color.Color
}

func newPage(w io.Writer, style Style) *page {
	p := &page{out: bufio.NewWriterSize(w, 32<<10), Style: style}
	if style.Color {
		for i := strong; int(i) < len(p.inks); i++ {
			p.inks[i] = color.New(attributes[i])
			p.inks[i].EnableColor()
		}
	}
	return p
}

func (p *page) spell(text string) string {
	if p.ASCII && asciiPrefix(text) < len(text) {
		return ASCII(text)
	}
	return text
}

// A bufio.Writer keeps its first error, so these check none: line and Flush report it.

func (p *page) put(with ink, text string) {
	text = p.spell(text)
	p.column += Width(text)
	if p.inks[with] != nil {
		text = p.inks[with].Sprint(text)
	}
	_, _ = p.out.WriteString(text)
}

var spaces = strings.Repeat(" ", Columns)

// tab moves to a column, or leaves two spaces if it is already too close.
func (p *page) tab(column int) {
	n := column - p.column
	if p.column > 0 && n < 1 {
		n = 2
	}
	p.column += n
	for ; n > 0; n -= len(spaces) {
		_, _ = p.out.WriteString(spaces[:min(n, len(spaces))])
	}
}

func (p *page) line() {
	p.column = 0
	_ = p.out.WriteByte('\n')
}

func (p *page) err() error {
	_, err := p.out.Write(nil)
	return err
}

// paragraph writes text from a column on, wrapped, and ends the line.
func (p *page) paragraph(column int, with ink, text string) {
	for line := range strings.SplitSeq(strings.TrimRight(p.spell(text), "\n"), "\n") {
		for first := true; first || line != ""; first = false {
			var head string
			if head, line = cut(line, Columns-column); head != "" {
				p.tab(column)
				p.put(with, head)
			}
			p.line()
		}
	}
}

// table writes labels in one column and their texts in another.
func (p *page) table(indent int, rows [][2]string) {
	widest := 0
	for _, row := range rows {
		widest = max(widest, Width(p.spell(row[0])))
	}
	for _, row := range rows {
		if row[0] != "" {
			p.tab(indent)
			p.put(plain, row[0])
		}
		p.paragraph(indent+widest+2, plain, row[1])
	}
}

func (p *page) heading(text string) {
	p.line()
	p.put(strong, text)
	p.line()
}
