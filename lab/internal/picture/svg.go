package picture

import (
	"fmt"
	"io"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/spec"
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
	l := newLayout(r)
	s := &sheet{width: max(l.width, leastWidth), height: margin}
	s.paragraph(margin, titleSize, bold, r.title())
	s.paragraph(margin, fontSize, inked(faint), r.subtitle())
	s.drawRun(l)
	return s.write(w, "Space-time diagram: "+r.title())
}

func (s *sheet) write(w io.Writer, title string) error {
	_, err := io.WriteString(w, s.framed(s.width, s.height, title))
	return err
}

// A sheet is a drawing that grows downwards.
type sheet struct {
	canvas
	width, height float64
}

// drawRun draws the diagram and all that stands under it.
func (s *sheet) drawRun(l *layout) {
	s.drawDiagram(l)
	s.height = s.drawLegend(l.legend(), s.height+4, s.width)
	for _, remark := range l.remarks() {
		s.paragraph(margin, fontSize, inked(faint), remark)
	}
	for _, p := range l.scene.Panels {
		if !p.PlayerOnly && !isEmpty(p) {
			s.drawPanel(trimmed(p))
		}
	}
	s.drawVerdicts(l.verdicts())
	s.height += margin / 2
}

func (s *sheet) drawDiagram(l *layout) {
	s.shifted(point{0, s.height}, diagram{&s.canvas, l}.draw)
	s.height += l.height
}

func (s *sheet) drawPanel(p spec.Panel) {
	s.height += 6
	s.paragraph(margin, fontSize, bold+inked(faint), p.Title)
	f := stillFigure(p, min(s.width, widestProse)-2*margin)
	s.shifted(point{margin, s.height + 4}, func() { s.drawFigure(f) })
	s.width, s.height = max(s.width, f.Width+2*margin), s.height+f.Height+10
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
	remarks, unlabelled := append(l.scene.Remarks, l.ending()...), 0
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
	for len(others) > 0 {
		n, line := len(others), func(n int) string { return strings.Join(others[:n], "\u2003") }
		for n > 1 && textWidth(line(n), proseSize) > s.width-2*margin {
			n--
		}
		s.text(point{margin, s.height + proseSize*0.7}, proseSize, "", line(n))
		others = others[n:]
		s.height += proseSize * 1.4
	}
}
