package picture

import (
	"math"

	"coordlab/lab/internal/process"
)

// stub is the length of an arrow in an own view.
const stub = 34

// ownLayout has one line. Messages drop on to it from above and leave it downwards, and their other
// ends have no place in time: the process does not know when they were sent, or whether they arrive.
func ownLayout(r *Run) *layout {
	l := &layout{Run: r, lines: r.shown, x: map[*step]float64{}, notes: map[*step]box{}, gap: usualGap}
	l.left = 2*margin + max(textWidth(r.laneName(r.as), nameSize), textWidth(r.role(r.as), roleSize))
	noteRoom := process.Largest(r.steps, func(s *step) float64 { return float64(len(s.marks) * lineHeight) })
	drop := max(stub, noteRoom+noteOffset+6)
	l.top = margin + 2*lineHeight + drop
	l.height = l.top + stub + margin
	above, below, beside := l.left, l.left, l.left // how far the labels and the words of earlier steps reach
	for _, s := range r.steps {
		in, out := l.incoming(s), l.outgoing(s)
		inWidth, outWidth, noteWidth := widest(in.lines, fontSize)+6, widest(out.lines, fontSize)+6, widest(noteLines(s), fontSize)
		x := math.Ceil(max(beside+stepPitch, above+inWidth/2+6, below+outWidth/2+6))
		l.x[s], beside = x, x+noteWidth
		l.notes[s] = box{x + 7, l.top - noteOffset - float64(len(s.marks)*lineHeight), x + 7 + noteWidth, l.top - noteOffset}
		if s.got != nil {
			in.from, in.to, above = point{x, l.top - drop}, point{x, l.top}, x+inWidth/2
			in.label = box{x - inWidth/2, in.from.y - 2*lineHeight - 2, above, in.from.y - 2}
			l.arrows = append(l.arrows, in)
		}
		if len(s.sends) > 0 {
			out.from, out.to, below = point{x, l.top}, point{x, l.top + stub}, x+outWidth/2
			out.label = box{x - outWidth/2, out.to.y + 2, below, out.to.y + 2 + float64(len(out.lines)*lineHeight)}
			l.arrows, l.height = append(l.arrows, out), max(l.height, out.label.bottom+margin)
		}
	}
	l.end = max(above, below, beside+stepPitch) + margin
	l.width = l.end + margin
	return l
}

func (l *layout) peerName(p process.Ref) string {
	if p == l.as {
		return "itself"
	}
	return l.laneName(p)
}

func (l *layout) incoming(s *step) *arrow {
	if s.got == nil {
		return &arrow{}
	}
	return &arrow{messages: []*message{s.got}, labelled: true, lines: []string{s.got.caption(), "from " + l.peerName(s.got.from)}}
}

// outgoing is one arrow for all that a step sends. Its label names each message, and then who gets it.
func (l *layout) outgoing(s *step) *arrow {
	a := &arrow{messages: s.sends, labelled: true}
	groups := process.Grouped(s.sends, (*message).caption)
	for i, alike := range groups {
		if i == mostLines {
			a.lines = append(a.lines, l.result.Format("and %v more", len(groups)-i))
			break
		}
		to := l.peerName(alike[0].to)
		if len(alike) > 1 {
			if to = l.result.Join(process.Mapped(alike, func(m *message) process.Ref { return m.to })); to != shorten(to) {
				to = l.result.Format("%v processes", len(alike))
			}
		}
		a.lines = append(a.lines, alike[0].caption(), "to "+to)
	}
	return a
}
