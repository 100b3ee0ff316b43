package explore

// A dive searches the reduced graph, depth first, which shows at once whether it has a loop.
type dive struct {
	*graph
	frames  []frame
	trail   []*site  // the state of each frame, one after another
	choices []choice // likewise their choices
}

type frame struct {
	number      int
	first, next int // of its choices; they end where the next frame's begin
}

// Notes of a dive.
const (
	done = iota
	onTrail
)

// endless is the limit of a reduced pass that meets a loop, or a run with no end in sight.
const endless Limit = "endless"

// reduced repeats a reduced pass until one shows that its guesses were right.
func (x *search) reduced(b budget) pass {
	x.relearn()
	for {
		p := x.depthFirst(b)
		if p.found != nil || p.limit != "" || x.relearn() {
			return p
		}
	}
}

func (x *search) depthFirst(b budget) (p pass) {
	d := &dive{graph: x.newGraph(b)}
	for _, c := range x.casts {
		if p.found, p.limit = d.from(x.root(c)); p.found != nil || p.limit != "" {
			break
		}
	}
	p.states, p.transitions = d.states(), d.transitions
	return p
}

func (d *dive) from(root state) (*finding, Limit) {
	number, _ := d.visit(root, onTrail)
	deepest := 20 * d.walkLength()
	f := d.enter(root, number)
	for !f.found() && len(d.frames) > 0 {
		top := &d.frames[len(d.frames)-1]
		if top.next == len(d.choices) {
			d.leave()
			continue
		}
		s, c := state(d.trail[len(d.trail)-len(root):]), d.choices[top.next]
		top.next++
		if f = d.stepFlaw(s, c); f.found() {
			break
		}
		next := d.after(s, c)
		switch number, added := d.visit(next, onTrail); {
		case added && len(d.frames) < deepest:
			if limit := d.exceeded(); limit != "" {
				return nil, limit
			}
			f = d.enter(next, number)
		case d.note(number) == onTrail:
			return nil, endless
		}
	}
	if !f.found() {
		return nil, ""
	}
	return &finding{flaw: f, cast: root.cast(), path: d.path()}, ""
}

// enter makes a state the top frame, and judges it if it is at rest.
func (d *dive) enter(s state, number int) flaw {
	first := len(d.choices)
	d.frames, d.trail = append(d.frames, frame{number, first, first}), append(d.trail, s...)
	d.choices = d.appendEnough(d.choices, s)
	d.count(s, len(d.choices)-first)
	if len(d.choices) == first {
		return d.atEnd(s)
	}
	return flaw{}
}

func (d *dive) leave() {
	top := d.frames[len(d.frames)-1]
	d.setNote(top.number, done)
	d.frames, d.choices, d.trail = d.frames[:len(d.frames)-1], d.choices[:top.first], d.trail[:len(d.trail)-len(d.next)]
}

func (d *dive) path() (path []choice) {
	for _, f := range d.frames {
		if f.next > f.first {
			path = append(path, d.choices[f.next-1])
		}
	}
	return path
}
