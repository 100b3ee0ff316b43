package picture

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
)

// Text writes the two views side by side, each step with a sign for whether it is the same in both.
func (c *Comparison) Text(w io.Writer, style render.Style) error {
	t := twoColumns{bufio.NewWriter(w), style}
	t.paragraph("Two runs, as " + c.observer() + " sees them")
	t.paragraph("")
	t.row("", " ", func(side int) []string { return []string{sideNames[side] + ": " + c.onlooker(side).title()} })
	t.paragraph("")
	for i := range c.rows() {
		sign := " "
		if i < c.common {
			sign = "="
		} else if i == c.common && c.stoppedShort() < 0 {
			sign = "!"
		}
		t.row(fmt.Sprint(i+1), sign, func(side int) []string {
			if view := c.sides[side]; i < len(view.steps) {
				return view.story(view.steps[i])
			}
			return nil
		})
	}
	answer, why := c.conclusion()
	for _, text := range []string{"", answer, why, "", "What only an onlooker knows:"} {
		t.paragraph(text)
	}
	t.row("", " ", func(side int) []string {
		r := c.sides[side].result
		var lines []string
		if !r.Traitors.Empty() {
			lines = append(lines, "traitors: "+r.Join(r.Traitors.Refs()))
		}
		return append(lines, c.onlooker(side).findings()...)
	})
	return t.out.Flush()
}

// onlooker has the title and verdicts of a whole run, and none of its steps.
func (c *Comparison) onlooker(side int) *Run {
	return &Run{result: c.sides[side].result, as: process.Nobody, reaches: true}
}

type twoColumns struct {
	out   *bufio.Writer
	style render.Style
}

func (t twoColumns) fold(text string, width int) []string {
	return wrap(oneLine(t.style.Spell(text)), func(line string) bool { return render.Width(line) <= width })
}

func (t twoColumns) paragraph(text string) {
	fmt.Fprintln(t.out, strings.Join(t.fold(text, t.style.Columns()), "\n"))
}

func (t twoColumns) row(number, sign string, cell func(side int) []string) {
	columnWidth := (t.style.Columns() - 8) / 2
	var sides [2][]string
	for side := range sides {
		for _, text := range cell(side) {
			sides[side] = append(sides[side], t.fold(text, columnWidth)...)
		}
	}
	for i := range max(len(sides[0]), len(sides[1])) {
		left, right := append(sides[0][min(i, len(sides[0])):], "")[0], append(sides[1][min(i, len(sides[1])):], "")[0]
		padding := strings.Repeat(" ", max(columnWidth-render.Width(left), 0))
		fmt.Fprintln(t.out, strings.TrimRight(fmt.Sprintf("%3s  %s%s %s %s", number, left, padding, sign, right), " "))
		number, sign = "", " "
	}
}

// widestPair is the widest that two diagrams may be to stand beside each other.
const widestPair = 1600

// SVG draws the process's own view of each run, and under it, pale, the whole run.
func (c *Comparison) SVG(w io.Writer, whole [2]*Run) error {
	own, level := [2]*layout{ownLayout(c.sides[0].Run), ownLayout(c.sides[1].Run)}, spacing{stretch: 1}
	for _, r := range whole {
		l := newLayout(r)
		level.top, level.gap = max(level.top, l.top), max(level.gap, l.gap)
	}
	all := [2]*layout{arrange(whole[0], level), arrange(whole[1], level)}
	width := max(leastWidth, own[0].width, own[1].width, all[0].width, all[1].width)
	a, b := &sheet{width: width, height: margin}, &sheet{width: width, height: margin}
	both := func(draw func(side int, s *sheet)) {
		draw(0, a)
		draw(1, b)
		a.height = max(a.height, b.height)
		b.height = a.height
	}
	both(func(side int, s *sheet) {
		s.paragraph(margin, titleSize, bold, "What "+c.observer()+" sees in run "+sideNames[side])
		s.height += max(own[0].top, own[1].top) - own[side].top
		s.drawDiagram(own[side])
	})
	both(func(side int, s *sheet) {
		s.group(pale, func() {
			s.paragraph(margin, proseSize, "", sideNames[side]+": "+whole[side].title())
		})
	})
	both(func(side int, s *sheet) { s.group(pale, func() { s.drawRun(all[side]) }) })

	second := point{a.width, 0}
	if a.width+b.width > widestPair {
		second = point{0, a.height}
	}
	answer, why := c.conclusion()
	s := &sheet{width: max(a.width, second.x+b.width), height: margin}
	s.paragraph(margin, titleSize+3, bold+inked(blue), answer)
	s.paragraph(margin, proseSize, "", why)
	s.paragraph(margin, fontSize, inked(faint), "The whole runs are pale: only an onlooker sees them.")
	for i, side := range []*sheet{a, b} {
		s.group(`data-run="`+sideNames[i]+`"`, func() {
			s.shifted(point{second.x * float64(i), s.height + second.y*float64(i)}, func() { s.Write(side.Bytes()) })
		})
	}
	s.height += second.y + b.height
	return s.write(w, answer)
}

const pale = `opacity="0.55"`
