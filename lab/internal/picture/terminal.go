package picture

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/trace"
)

// Limits on a diagram in the terminal.
const (
	maxRows        = 500
	maxColumns     = 13
	lanesWidth     = 54 // the percentage of the page that the lines share, where they can
	leastWords     = 20 // the room that words need to stand beside the lines
	narrowestPitch = 4
	widestPitch    = 16
)

// A screen is a diagram in the terminal: a column for each process and a row for each step. An
// arrow stands in the row where its message arrives.
type screen struct {
	*Run
	out   *bufio.Writer
	style render.Style
	pitch int
	state map[process.Ref]state
}

var strokesInASCII = strings.NewReplacer("│", "|", "┆", ":", "█", "#", "●", "o", "◆", "*", "─", "-", "╌", "~",
	"►", ">", "◄", "<", "↺", "@", "╎", ";", "·", ".")

// Terminal writes the diagram as text.
func (r *Run) Terminal(w io.Writer, style render.Style) error {
	switch {
	case len(r.lanes) > maxColumns:
		return tooLarge(maxColumns, "processes")
	case len(r.steps) > maxRows:
		return tooLarge(maxRows, "steps")
	}
	c := &screen{Run: r, out: bufio.NewWriter(w), style: style, state: map[process.Ref]state{},
		pitch: min(max(lanesWidth*style.Columns()/100/len(r.lanes), narrowestPitch), widestPitch)}
	for i, p := range r.shown {
		c.state[p] = r.before[i]
	}
	c.println(r.title() + trace.Aside(r.subtitle()))
	c.println("")
	c.header()
	for i, s := range r.steps {
		if s.heading != "" && (i == 0 || s.heading != r.steps[i-1].heading) {
			c.row("", c.lines(), "", s.heading)
		}
		if c.state[s.process] = s.after; !s.quiet() {
			c.step(s)
		}
	}
	c.footer()
	return c.out.Flush()
}

func (c *screen) spell(text string) string {
	if text = oneLine(text); c.style.ASCII {
		return render.ASCII(strokesInASCII.Replace(text))
	}
	return text
}

func (c *screen) println(text string) {
	fmt.Fprint(c.out, c.style.Fit(strings.TrimRight(c.spell(text), " ")+"\n"))
}

func (c *screen) header() {
	line := "      "
	for _, name := range c.laneNames(c.pitch - 1) {
		if c.style.ASCII {
			name = strings.ReplaceAll(name, "…", "~") // three dots would not fit
		}
		line += name + strings.Repeat(" ", max(c.pitch-render.Width(name), 1))
	}
	c.println(line)
}

func (c *screen) footer() {
	c.println("")
	key := "An arrow stands where its message arrives."
	if c.algorithm().Shared {
		key = "An arrow is a call or a return."
	}
	if c.picture.Waiting != "" {
		key += "   ┆ " + c.picture.Waiting
	}
	if c.picture.Holding != "" {
		key += "   █ " + c.picture.Holding
	}
	c.println(key)
	for _, line := range slices.Concat(c.ending(), c.findings()) {
		c.println(line)
	}
}

func (c *screen) columnOf(p process.Ref) int { return laneOf(c.lanes, p) * c.pitch }

// lines returns a row's cells with nothing in them but the processes' lines.
func (c *screen) lines() []string {
	cells := slices.Repeat([]string{" "}, (len(c.lanes)-1)*c.pitch+2)
	for _, p := range c.lanes {
		stroke := [...]string{process.Idle: "│", process.Waiting: "┆", process.Holding: "█"}[c.state[p].phase]
		if !c.shows(p) {
			stroke = "╎"
		} else if c.state[p].Down {
			stroke = "·"
		}
		cells[c.columnOf(p)] = stroke
	}
	return cells
}

// row writes words beside the lines, after a lead. If the terminal is too narrow they go on in
// further rows, or below.
func (c *screen) row(number string, cells []string, lead, words string) {
	lines := fmt.Sprintf("%4s  %s  ", number, strings.Join(cells, ""))
	used, words := len(cells)+8+render.Width(lead), c.spell(words)
	room := c.style.Columns() - used
	switch {
	case !c.style.Overflows(used + render.Width(words)):
		c.println(lines + lead + words)
	case room < leastWords:
		if number != "" {
			c.println(lines)
		}
		c.println("    " + lead + words)
	default:
		for _, part := range render.Wrap(words, room) {
			c.println(lines + lead + part)
			lines, lead = "      "+strings.Join(c.lines(), "")+"  ", strings.Repeat(" ", render.Width(lead))
		}
	}
}

func (c *screen) step(s *step) {
	cells, here := c.lines(), c.columnOf(s.process)
	phrases := c.story(s)
	if m := s.got; m != nil {
		c.arrow(cells, m)
		remarks := m.mishaps()
		if m.sent != nil {
			remarks = append([]string{fmt.Sprintf("sent in %d", m.sent.number)}, remarks...)
		}
		phrases[0] += trace.Aside(strings.Join(remarks, ", "))
	}
	if s.isCalled() {
		c.arrow(cells, &message{from: s.caller.process, to: s.process})
	}
	switch {
	case s.kind == process.Duplicate:
	case s.ignored || s.kind == process.Crash:
		cells[here] = "✗"
	case s.kind == process.Timeout:
		cells[here] = "◆"
	case s.after.phase != process.Holding:
		cells[here] = "●"
	}
	for _, name := range s.broke {
		phrases = append(phrases, "✗ "+name+" is violated")
	}
	c.row(fmt.Sprint(s.number), cells, "  "+c.name(s.process)+" ", phrases[0])
	for _, phrase := range phrases[1:] {
		c.row("", c.lines(), strings.Repeat(" ", 3+render.Width(c.name(s.process))), phrase)
	}
}

// arrow draws a message across a row, with its label if that fits.
func (c *screen) arrow(cells []string, m *message) {
	from, to := c.columnOf(m.from), c.columnOf(m.to)
	if from == to {
		cells[to+1] = "↺"
		return
	}
	shaft := "─"
	if m.isLie() {
		shaft = "╌"
	}
	left, right := min(from, to)+1, max(from, to)
	for i := left; i < right; i++ {
		cells[i] = shaft
	}
	if from < to {
		cells[to-1] = "►"
	} else {
		cells[to+1] = "◄"
	}
	label := " " + c.spell(m.label) + " "
	if width := render.Width(label); m.label != "" && width+2 <= right-left {
		start := left + (right-left-width)/2
		clear(cells[start : start+width])
		cells[start] = label
	}
}
