// Package render writes runs and algorithms as text and JSON.
package render

import (
	"bufio"
	"io"
	"strings"

	"github.com/fatih/color"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
)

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
	columns int
	column  int
	inks    [len(attributes)]*color.Color
}

func newPage(w io.Writer, style Style) *page {
	p := &page{out: bufio.NewWriterSize(w, 32<<10), Style: style, columns: style.Columns()}
	if style.Color {
		for i := strong; int(i) < len(p.inks); i++ {
			p.inks[i] = color.New(attributes[i])
			p.inks[i].EnableColor()
		}
	}
	return p
}

// A bufio.Writer keeps its first error, so these check none: line and Flush report it.

func (p *page) put(with ink, text string) {
	text = p.Spell(text)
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

// place writes text at a column. What would pass a terminal's edge gets a line of its own, and
// begins as far to the left as it must.
func (p *page) place(column int, with ink, text string) {
	if p.Width > 0 {
		width := Width(p.Spell(text))
		if p.column > 0 && (p.column >= column && p.column+2+width > p.columns || column+width > p.columns) {
			p.line()
		}
		column = max(min(column, p.columns-width), 0)
	}
	p.tab(column)
	p.put(with, text)
}

// banner writes a title, with a remark in the right corner.
func (p *page) banner(title, corner string) {
	if p.Width > 0 && Width(p.Spell(title))+2+Width(corner) > p.columns {
		p.paragraph(0, strong, title)
		p.paragraph(0, faint, corner)
		return
	}
	p.put(strong, title)
	p.tab(p.columns - Width(corner))
	p.put(faint, corner)
	p.line()
}

// paragraph writes text from a column on, wrapped, and ends the line.
func (p *page) paragraph(column int, with ink, text string) { p.hanging(column, 0, with, text) }

// hanging writes a paragraph in which what is wrapped stands some columns further in than its line began.
func (p *page) hanging(column, hang int, with ink, text string) {
	for line := range strings.SplitSeq(strings.TrimRight(p.Spell(text), "\n"), "\n") {
		at, further := column, column+hang+len(line)-len(strings.TrimLeft(line, " "))
		for first := true; first || line != ""; first, at = false, further {
			var head string
			if head, line = cut(line, p.columns-at); head != "" {
				p.place(at, with, head)
			}
			p.line()
		}
	}
}

// table writes labels in one column and their texts in another.
func (p *page) table(indent int, rows []trace.Line) {
	widest := process.Largest(rows, func(row trace.Line) int { return Width(p.Spell(row.Label)) })
	at, hang := indent+widest+2, 0
	if widest == 0 { // nothing else shows where a row begins
		hang = 2
	}
	if p.Overflows(at + leastRoom) {
		at = indent + 4
	}
	for _, row := range rows {
		if row.Label != "" {
			p.tab(indent)
			p.put(plain, row.Label)
		}
		p.hanging(at, hang, plain, row.Text)
	}
}
