package picture

import (
	"fmt"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

const (
	nameSize = 16
	roleSize = 12
)

// A diagram draws a layout. Its data attributes tell the player what each shape stands for.
type diagram struct {
	*canvas
	*layout
}

func (d diagram) draw() {
	d.drawBands()
	for _, p := range d.lines {
		d.drawLane(p)
	}
	for i, cut := range d.scene.Cuts {
		d.drawCut(i, cut)
	}
	for _, a := range d.arrows {
		d.group(arrowAttributes(a)+d.flightAttributes(a.messages[0]), func() { d.drawArrow(a) })
	}
	for i, s := range d.steps {
		if s.isCalled() {
			d.group(fmt.Sprintf(`data-since="%d" %v`, i, faint), func() { d.drawCall(d.at(s.caller), d.at(s)) })
		}
	}
	for i, s := range d.steps {
		d.group(fmt.Sprintf(`data-step="%d"`, i), func() { d.drawStep(s) })
	}
	for _, a := range d.arrows {
		if a.labelled {
			d.group(arrowAttributes(a)+centred, func() { d.drawLabel(a) })
		}
	}
	d.group(`data-end=""`, func() {
		for _, p := range d.shown {
			lines := d.endLines(p)
			for i, line := range lines {
				y := d.y(p) + (float64(i)-float64(len(lines)-1)/2)*lineHeight
				d.text(point{d.end + 8, y}, fontSize, bold+inked(bad), line)
			}
		}
	})
	d.group(`data-names=""`, d.drawNames)
}

// drawCut crosses each line just after the last step inside the cut.
func (d diagram) drawCut(nth int, cut spec.Cut) {
	var path string
	var points []any
	since, at, reach := -1, point{}, min(d.gap*0.4, noteOffset+2*lineHeight) // far enough to pass the words beside a step
	for _, p := range d.shown {
		at = point{d.left + stepPitch/4, d.y(p)}
		for i, s := range d.steps[:d.stepsUpTo(cut.After[p])] {
			if s.process == p {
				at.x, since = d.x[s]+cutOffset(s), max(since, i)
			}
		}
		if path == "" {
			path, points = "M%v", []any{point{at.x, at.y - max(stub, reach)}}
		}
		path, points = path+"L%vL%v", append(points, point{at.x, at.y - reach}, point{at.x, at.y + reach})
	}
	with, _ := toned(cut.Tone)
	label, foot := shorten(cut.Label), d.height-26-float64(nth*lineHeight)
	half := textWidth(label, fontSize) / 2
	d.group(fmt.Sprintf(`data-since="%d" data-cut="" %v`, since, with), func() {
		d.stroke(2.5, ` stroke-dasharray="10 5"`, path+"L%v", append(points, point{at.x, max(foot-lineHeight/2, at.y+reach)})...)
		d.text(point{max(min(at.x, d.width-half), d.left+half), foot}, fontSize, centred+bold, label)
	})
}

// drawBands shades every other tick or round, and writes its heading.
func (d diagram) drawBands() {
	count := 0
	for i := 0; i < len(d.columns)-1; count++ {
		left, heading, band := d.bandEdge(i), d.columns[i].heading, i
		for d.columns[i].band == band {
			i++
		}
		right := d.bandEdge(i)
		if i == len(d.columns)-1 {
			right = d.end
		}
		if count%2 == 0 {
			d.rect(box{left, 4, right, d.height - 4}, shade, "")
		}
		d.text(point{left + 6, axisHeight/2 + 3}, roleSize, inked(faint), heading)
	}
}

func (d diagram) drawNames() {
	d.rect(box{-2, 4, d.left - margin/2, d.height - 4}, paper, "")
	for _, p := range d.lines {
		at, named := point{d.left - margin, d.y(p)}, ""
		if p != process.Nobody {
			named = ` data-node="` + escape(d.name(p)) + `"`
		}
		d.text(at, nameSize, bold+flushEnd+named, d.laneName(p))
		with := faint
		if d.isTraitor(p) {
			with = bad
		}
		d.text(point{at.x, at.y + 17}, roleSize, flushEnd+inked(with), d.role(p))
	}
}

// drawLane draws a process's line in stretches, each from one change of its condition to the next.
func (d diagram) drawLane(p process.Ref) {
	from, to := point{d.left, d.y(p)}, point{d.end, d.y(p)}
	if !d.shows(p) {
		d.group(faint.String(), func() { d.line(from, to, 1, dashed) })
		return
	}
	now, since := d.before[laneOf(d.shown, p)], -1
	stretch := func(to point) {
		d.group(fmt.Sprintf(`data-since="%d"`, since), func() { d.drawStretch(from, to, now) })
	}
	for i, s := range d.steps {
		if s.process == p && (s.after.Down != now.Down || s.after.phase != now.phase) {
			stretch(d.at(s))
			from, now, since = d.at(s), s.after, i
		}
	}
	stretch(to)
}

func (c *canvas) drawStretch(from, to point, now state) {
	switch {
	case now.Down:
		c.group(faint.String(), func() { c.line(from, to, 1.5, dotted) })
	case now.phase == process.Holding:
		c.rect(box{from.x, from.y - 7, to.x, to.y + 7}, blue, "")
	case now.phase == process.Waiting:
		c.rect(box{from.x, from.y - 4, to.x, to.y + 4}, blue, ` fill="none" stroke="currentColor" stroke-width="1.5"`)
	default:
		c.line(from, to, 1.8, "")
	}
}

func arrowAttributes(a *arrow) string {
	indexes := process.Joined(a.messages, " ", func(m *message) string { return fmt.Sprint(m.index) })
	return fmt.Sprintf(`data-messages="%s" %v`, indexes, inkOf(a.messages...))
}

// flightAttributes lets a page that holds the diagram deliver or lose a message that is clicked.
func (r *Run) flightAttributes(m *message) string {
	if m.nth == 0 {
		return ""
	}
	return fmt.Sprintf(` data-from="%s" data-to="%s" data-nth="%d"`, escape(r.name(m.from)), escape(r.name(m.to)), m.nth)
}

// inkOf picks the colour for messages that share an arrow.
func inkOf(messages ...*message) ink {
	with := plain
	for _, m := range messages {
		switch {
		case m.isLie() || m.forged || m.fate == lost || m.fate == withheld:
			return bad
		case m.overtaken || m.late || m.copied:
			with = blue
		case m.fate == missed || m.fate == cutOff:
			with = faint
		}
	}
	return with
}

func (d diagram) drawArrow(a *arrow) {
	m := a.messages[max(slices.IndexFunc(a.messages, (*message).left), 0)] // in an own view, one arrow has all of a step's
	width, dashes := 1.2, ""
	if slices.ContainsFunc(a.messages, (*message).isLie) {
		width, dashes = 2.2, dashed
	}
	if !m.left() {
		width, dashes = 1.5, dotted
	}
	tail, tip := a.from, a.to
	if a.loops() {
		swing := -float64(lowLoop)
		if a.labelled {
			swing = a.label.centre().y - a.from.y
		}
		tail = point{a.to.x, a.to.y + swing*4/3}
		tip = tip.advance(tail, 4)
		d.stroke(width, dashes, "M%vC%v %v %v", a.from, point{a.from.x, tail.y}, tail, tip)
	} else {
		if m.fate == arrives {
			tip = tip.advance(tail, 4)
		}
		d.line(a.from, tip.advance(tail, 3), width, dashes)
	}
	d.drawTip(m.fate, tail, tip)
}

func (c *canvas) drawCall(from, to point) {
	tip := to.advance(from, 5)
	c.line(from, tip.advance(from, 3), 1, "")
	c.head(from, tip)
}

func (c *canvas) drawTip(f fate, tail, tip point) {
	switch f {
	case lost, missed:
		c.cross(tip, 4.5, 2)
	case withheld, cutOff:
		c.ring(tip, 3.5, 1.5)
	default:
		c.head(tail, tip)
	}
}

func (d diagram) drawLabel(a *arrow) {
	if !d.ownView() { // where no arrow crosses another
		d.rect(a.label, paper, ` rx="4" fill-opacity="0.92"`)
	}
	for i, line := range a.lines {
		more := ""
		if !d.ownView() { // each line is a message
			m := a.messages[i]
			if len(m.mishaps()) > 0 {
				more = bold
			} else if inkOf(m) != inkOf(a.messages...) {
				more = inked(inkOf(m))
			}
			more += d.flightAttributes(m)
		}
		d.text(point{a.label.centre().x, a.label.top + (float64(i)+0.5)*lineHeight}, fontSize, more, line)
	}
}

func (d diagram) drawStep(s *step) {
	at := d.at(s)
	switch {
	case s.ignored, d.unseen(s): // if it is ignored, the cross at the end of its arrow says it all
		d.dot(at, 4, ` fill="none"`)
	case s.kind == process.Crash:
		d.dot(at, 4, ` fill="none"`)
		d.group(bad.String(), func() { d.cross(at, 7, 3.5) })
	case s.kind == process.Coin:
		d.coin(at)
	case s.kind == process.Timeout:
		d.dot(at, 4, "")
		d.diamond(at)
	default:
		d.dot(at, 4, "")
	}
	if len(s.broke) > 0 {
		d.group(bad.String(), func() { d.ring(at, 10, 2.5) })
	}
	if d.forced(s) {
		d.text(point{at.x, d.height - 14}, 10, centred+inked(faint), fmt.Sprint(s.number))
	}
	place, notes := d.notes[s], s.notes()
	if len(notes) > 0 && !d.ownView() {
		d.rect(place, paper, ` rx="4" fill-opacity="0.75"`)
	}
	for i, note := range notes {
		with := blue
		if note.Bad {
			with = bad
		}
		d.text(point{place.centre().x, place.top + (float64(i)+0.5)*lineHeight}, fontSize, centred+bold+inked(with), note.Text)
	}
}
