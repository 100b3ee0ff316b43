package picture

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
)

const (
	leastWidth  = 520
	widestProse = 900
	titleSize   = 19
	proseSize   = 14
)

// SVG writes the space-time diagram, with its title, legend and verdicts.
func (r *Run) SVG(w io.Writer) error {
	return r.sheet(r.title(), process.Nobody).write(w, "Space-time diagram: "+r.title())
}

func (s *sheet) write(w io.Writer, title string) error {
	var c canvas
	c.begin(s.width, s.height, title)
	c.Write(s.Bytes())
	c.finish()
	_, err := c.WriteTo(w)
	return err
}

// A sheet is a drawing that grows downwards.
type sheet struct {
	canvas
	width, height float64
}

func (r *Run) sheet(title string, focus process.Ref) *sheet {
	l := newLayout(r)
	s := &sheet{width: max(l.width, leastWidth), height: margin}
	s.paragraph(margin, titleSize, bold, title)
	s.paragraph(margin, fontSize, inked(faint), r.subtitle())
	s.shifted(point{0, s.height}, diagram{&s.canvas, l, focus}.draw)
	s.height = s.drawLegend(r.legend(), s.height+l.height+4, s.width)
	for _, remark := range l.remarks() {
		s.paragraph(margin, fontSize, inked(faint), remark)
	}
	s.drawVerdicts(r.verdicts())
	s.height += margin / 2
	return s
}

func (s *sheet) paragraph(x, size float64, more, text string) {
	fits := func(line string) bool { return x+textWidth(line, size)+margin <= min(s.width, widestProse) }
	for _, line := range wrap(text, fits) {
		s.text(point{x, s.height + size*0.7}, size, more, line)
		s.height += size * 1.4
		s.WriteByte('\n')
	}
}

// remarks says how a run ended, if it did not simply rest, and what the diagram had no room for.
func (l *layout) remarks() []string {
	remarks, unlabelled := l.ending(), 0
	for _, a := range l.arrows {
		if !a.labelled {
			unlabelled++
		}
	}
	if unlabelled > 0 {
		remarks = append(remarks, fmt.Sprintf("There is no room to label %s. Choose fewer steps or processes to see them all.",
			trace.Count(unlabelled, "arrow")))
	}
	return remarks
}

// drawVerdicts gives each violation its evidence, and the other verdicts lines to share.
func (s *sheet) drawVerdicts(verdicts []check.Verdict) {
	s.height += 4
	var others []string
	for _, v := range verdicts {
		name := verdictSigns[v.Result] + " " + v.Name
		if v.Result != fact.Violated {
			others = append(others, name)
			continue
		}
		s.text(point{margin, s.height + proseSize*0.7}, proseSize, bold+inked(bad), name)
		s.paragraph(margin+textWidth(name, proseSize)+12, proseSize, "", trace.Finding(v))
	}
	const toALine = 4
	for names := range slices.Chunk(others, toALine) {
		s.text(point{margin, s.height + proseSize*0.7}, proseSize, "", strings.Join(names, "\u2003"))
		s.height += proseSize * 1.4
	}
}
