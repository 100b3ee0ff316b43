package picture

import (
	"slices"

	"coordlab/lab/internal/process"
)

// Sizes, in pixels.
const (
	fontSize   = 13
	lineHeight = 15
	usualGap   = 100 // between two processes' lines
	tightGap   = 70  // the same, where there are many
	stepPitch  = 20  // between two steps on a line
	bandPitch  = 40  // between the last step of a tick and the first of the next
	flight     = 76  // the least that an arrow moves to the right
	shortfall  = 20  // how far from its receiver's line a message stops if it does not arrive
	axisHeight = 26
	margin     = 16
	widening   = 36 // what a crowded column gains in one try
	mostTries  = 14
	mostLines  = 6 // of one arrow's label
)

// A layout is where everything in a space-time diagram goes. Time runs to the right.
type layout struct {
	*Run
	lines         []process.Ref // the lanes that are drawn
	terse         bool          // its arrows have no labels
	left          float64       // where the lines begin
	top, gap      float64       // the first line, and the distance to the next
	end           float64       // where the lines end
	width, height float64

	x       map[*step]float64
	column  map[*step]int
	columns []column
	arrows  []*arrow
	bundled map[*step]bool    // it takes one more message off the arrow of the step before
	nudge   map[*step]float64 // to the right, out of the way of an arrow that only passes by
	notes   map[*step]box
	crossed int // labels that another arrow runs through
}

// A column holds steps that may stand above one another: those of a tick or round, or one forced step.
type column struct {
	heading     string
	band        int // the first column under its heading
	first, last float64
	room        float64 // added to make way for labels
}

// An arrow is one or more messages that travel together.
type arrow struct {
	messages []*message
	lines    []string
	from, to point
	label    box
	labelled bool
}

func (a *arrow) loops() bool { return a.from.y == a.to.y }

// newLayout sets the lines further apart if that frees labels from arrows that are not theirs.
func newLayout(r *Run) *layout {
	const mostLanes, mostArrows, roomy = 5, 60, 1.45
	l := arrange(r, spacing{stretch: 1})
	if len(l.lanes) > mostLanes || len(l.arrows) > mostArrows || l.crossed < 2 {
		return l
	}
	if taller := arrange(r, spacing{stretch: roomy}); taller.crossed < l.crossed || taller.width < l.width {
		return taller
	}
	return l
}

// screenLayout is for the player, where height is scarce. If labels would make the diagram taller
// than a screen, it leaves them out, and the player names only the message of the present step.
func screenLayout(r *Run) *layout {
	const comfortable, tallest = 480, 800
	l := arrange(r, spacing{stretch: 1})
	if l.height > comfortable {
		tight := arrange(r, spacing{stretch: 0.75, tight: true})
		if tight.width < 1.3*l.width && !slices.ContainsFunc(tight.arrows, func(a *arrow) bool { return !a.labelled }) {
			l = tight
		}
	}
	if l.height > tallest {
		if terse := arrange(r, spacing{terse: true}); terse.height < 0.75*l.height {
			return terse
		}
	}
	return l
}

// spacing is how far apart a layout sets its lines.
type spacing struct {
	stretch  float64 // of the usual gap
	top, gap float64 // the least of each, to make two diagrams level
	tight    bool    // labels only just fit between the lines
	terse    bool
}

// arrange widens the crowded columns until every label has a place of its own.
func arrange(r *Run, by spacing) *layout {
	if r.ownView() { // it has one line, so there is nothing to space
		return ownLayout(r)
	}
	l := &layout{Run: r, lines: r.lanes, terse: by.terse, x: map[*step]float64{}, column: map[*step]int{},
		bundled: map[*step]bool{}, nudge: map[*step]float64{}}
	l.makeColumns()
	l.makeArrows()
	l.makeLanes(by)
	for try := 1; ; try++ {
		l.placeSteps()
		l.placeArrows()
		b := l.newBoard()
		l.placeNotes(b)
		if l.terse {
			return l
		}
		crowded := l.placeLabels(b, try)
		if nudged := l.nudgeGrazed(b); len(crowded) == 0 && !nudged || try == mostTries {
			return l
		}
		for i := range crowded {
			l.columns[i].room += widening
		}
	}
}

func (l *layout) makeColumns() {
	for i, s := range l.steps {
		last := len(l.columns) - 1
		sentHere := s.got != nil && s.got.sent != nil && s.got.from != s.process && l.column[s.got.sent] == last
		if i == 0 || s.heading != l.steps[i-1].heading {
			l.columns = append(l.columns, column{heading: s.heading, band: last + 1})
		} else if sentHere || l.forced(s) {
			l.columns = append(l.columns, l.columns[last])
		}
		l.column[s] = len(l.columns) - 1
	}
	l.columns = append(l.columns, column{band: len(l.columns)}) // for what is still on its way
}

// forced says whether a step is there because a schedule put it in just that order.
func (l *layout) forced(s *step) bool {
	return s.scheduled && s.kind != process.Start && !l.algorithm().Rounds && !l.result.Scenario.Planned()
}

func (l *layout) makeArrows() {
	previous, latest := map[*step]*step{}, map[process.Ref]*step{}
	for _, s := range l.steps {
		previous[s], latest[s.process] = latest[s.process], s
	}
	open := map[[2]process.Ref]*arrow{}
	for _, m := range l.messages {
		link := [2]process.Ref{m.from, m.to}
		a := open[link]
		if a != nil && len(a.messages) < mostLines && l.together(a.messages[len(a.messages)-1], m, previous) {
			l.bundled[m.arrived] = true
		} else {
			a = &arrow{}
			l.arrows, open[link] = append(l.arrows, a), a
		}
		a.messages, a.lines = append(a.messages, m), append(a.lines, l.captionOf(m))
	}
}

// together says whether m follows the last message on its link so closely that one arrow will do.
func (l *layout) together(last, m *message, previous map[*step]*step) bool {
	if last.sent != m.sent || last.fate != m.fate {
		return false
	}
	a, b := last.arrived, m.arrived
	if a == nil || b == nil {
		return a == b
	}
	return previous[b] == a && l.column[a] == l.column[b] && len(a.sends)+len(noteLines(a)) == 0
}

func (l *layout) makeLanes(by spacing) {
	noteRoom, objectRoom, labelRoom := float64(lineHeight), 0.0, 0.0
	for _, s := range l.steps {
		if room := float64(len(noteLines(s)) * lineHeight); l.isObject(s) {
			objectRoom = max(objectRoom, room)
		} else {
			noteRoom = max(noteRoom, room)
		}
	}
	edge := noteRoom + noteOffset
	for _, a := range l.arrows {
		if !l.terse {
			labelRoom = max(labelRoom, float64(len(a.lines)*lineHeight))
		}
		if m := a.messages[0]; m.from == m.to {
			edge = max(edge, highLoop+labelRoom/2)
		}
	}
	for _, p := range l.lanes {
		l.left = max(l.left, textWidth(l.laneName(p), nameSize), textWidth(l.role(p), roleSize))
	}
	l.left += 2 * margin
	const height = 500 // that the lines share, within those bounds
	l.gap = max(by.gap, by.stretch*max(min(usualGap, float64(height/len(l.lanes))), tightGap), 2*(noteRoom+noteOffset)+4, labelRoom+42)
	if !by.tight {
		l.gap = max(l.gap, 2*labelRoom+40)
	}
	if l.algorithm().Shared && len(l.lanes) == len(l.shown) { // words then stand only above the threads' lines
		l.gap = noteRoom + noteOffset + 30
	}
	if l.terse { // likewise
		l.gap = noteRoom + noteOffset + 18
	}
	l.top = max(by.top, axisHeight+edge+8)
	l.height = l.y(l.lanes[len(l.lanes)-1]) + max(edge, objectRoom+noteOffset) + 22 + float64(len(l.scene.Cuts)*lineHeight)
}

// isObject says whether a step is one of a semaphore or monitor, on the last line.
func (l *layout) isObject(s *step) bool {
	return l.algorithm().Shared && s.process == l.result.Server && s.process == l.lanes[len(l.lanes)-1]
}

func (l *layout) y(p process.Ref) float64 { return l.top + float64(laneOf(l.lines, p))*l.gap }

func (l *layout) at(s *step) point { return point{l.x[s], l.y(s.process)} }

func (l *layout) placeArrows() {
	l.end = l.columns[len(l.columns)-1].first - bandPitch/4
	for _, a := range l.arrows {
		m := a.messages[0]
		a.from, a.to = point{l.departure(m), l.y(m.from)}, point{y: l.y(m.to)}
		length := l.shortestFlight(m) + l.columns[l.crowds(a)].room
		if a.loops() && !m.left() {
			length += 2 * stepPitch // past the crash that cut it off
		}
		a.to.x = a.from.x + length
		if m.arrived != nil {
			a.to.x = l.x[m.arrived]
		}
		if !a.loops() && m.fate != arrives && m.fate != missed {
			a.to = a.to.towards(a.from, shortfall/max(a.to.y-a.from.y, a.from.y-a.to.y))
		}
		l.end = max(l.end, a.to.x+margin)
	}
	l.end = max(l.end, l.width)
	l.width = l.end + margin
	for _, p := range l.shown {
		l.width = max(l.width, l.end+widest(l.endLines(p), fontSize)+2*margin)
	}
}

// departure is where a message leaves. If its sending is not shown, that is after the last shown step
// that came before it, or at the left edge.
func (l *layout) departure(m *message) float64 {
	if m.sent != nil {
		return l.x[m.sent]
	}
	if count := l.stepsUpTo(m.sentIn); count > 0 {
		return l.x[l.steps[count-1]] + stepPitch/2
	}
	return l.left
}

// crowds finds the column to widen if an arrow's label has no room.
func (l *layout) crowds(a *arrow) int {
	m := a.messages[0]
	if m.arrived == nil {
		return l.column[m.sent] + 1
	}
	return l.column[m.arrived]
}

// endLines is what stands at the end of a process's line: what only the end of the run shows it to
// violate, and its program's failure.
func (l *layout) endLines(p process.Ref) (lines []string) {
	for _, v := range l.verdicts() {
		if v.Evidence != nil && v.Evidence.Step == 0 && slices.Contains(v.Evidence.Processes, p) {
			lines = append(lines, "✗ "+v.Name)
		}
	}
	if f := l.result.Failure; f != nil && l.reaches && !l.blank && f.Choice.Process == p {
		lines = append(lines, "✗ program fails")
	}
	return lines
}
