package clocks

import (
	"slices"
	"strings"
	"unicode"

	"coordlab/internal/lazy"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

const (
	eventsKey = "events"
	arrowsKey = "arrows"
	cutKey    = "cut"
)

// Limits on a figure. Its facts compare every event with every other.
const (
	mostLines  = 100
	mostEvents = 1000
	mostArrows = 2000
)

var (
	nameSchema  = yamldoc.Schema{"type": []string{"string", "number"}}
	namesSchema = yamldoc.Schema{"anyOf": []yamldoc.Schema{{"type": "array", "items": nameSchema}, nameSchema}}
	arrowSchema = yamldoc.Schema{"type": "string", "pattern": "[>→⟶⇒]"}
	untold      = process.Told{Never: true} // a process learns of each event as it happens
)

var figureKeys = []process.Key{
	{
		Name: eventsKey, Shape: process.DataKey, Doc: "each process's events in order, as {p1: [a, b], p2: [c]}",
		Read: readEvents, Told: untold,
		Schema: yamldoc.Schema{"anyOf": []yamldoc.Schema{{"type": "array", "items": namesSchema}, {"type": "object", "additionalProperties": namesSchema}}},
	},
	{
		Name: arrowsKey, Shape: process.DataKey, Doc: "the messages, each from its sending to its receipt, as [b -> c]", DefaultDoc: "none",
		Read: readArrows, Told: untold, Guesses: []string{"message", "edge"},
		Schema:  yamldoc.Schema{"anyOf": []yamldoc.Schema{{"type": "array", "items": arrowSchema}, arrowSchema}},
		Matters: func(c *Config) bool { return len(figureOf(c).arrows) > 0 },
	},
	{
		Name: cutKey, Shape: process.DataKey, Doc: "each process's last event inside a cut, as [a, c]; leave out a process that has none",
		Default: func(*Config) any { return []Value(nil) }, DefaultDoc: "no cut",
		Read: readCut, Schema: namesSchema, Told: untold, Guesses: []string{"frontier"},
	},
}

// lines has the names of each process's events. It is nil after a mistake, so that the arrows and the
// cut are not blamed for it.
type lines map[Ref][]Value

var arrowSign = lazy.Regexp(`\s*(?:[-–—=]+>|→|⟶|⇒)\s*`)

func readEvents(r process.KeyReader, n yamldoc.Node) any {
	c, found, owners, sound := r.Config(), lines{}, map[Value]Ref{}, true
	if c.N > mostLines {
		r.Fail(n.Errorf("a figure has at most %d processes, and this has %d", mostLines, c.N).Fix("use fewer processes"))
		return lines(nil)
	}
	for p, line := range r.PerProcess(n, "list of events", false) {
		items := listed(r, line)
		sound = sound && (items != nil || isEmpty(line))
		for _, item := range items {
			name := r.Value(item)
			owner, twice := owners[name]
			switch {
			case name == "":
			case len(owners) == mostEvents:
				r.Fail(item.Errorf("a figure has at most %d events", mostEvents).Fix("leave some out"))
				return lines(nil)
			case arrowSign().MatchString(string(name)):
				r.Fail(item.Errorf("%q is an arrow, and not an event", name).Fix("list only names here, and the messages under arrows"))
			case strings.ContainsFunc(string(name), unicode.IsSpace):
				r.Fail(item.Errorf("this is one event, with a space in its name").Fix("write [%s]", strings.Join(strings.Fields(string(name)), ", ")))
			case twice:
				r.Fail(item.Errorf("the event %s is named twice: %s has it already", name, c.Name(owner)).
					Fix("give each event its own name; a message's sending and its receipt are two events"))
			default:
				found[Ref(p)], owners[name] = append(found[Ref(p)], name), Ref(p)
				continue
			}
			sound = false
		}
	}
	written := n.Items()
	if entries, err := n.Entries(); err == nil {
		written = Mapped(entries, func(e yamldoc.Entry) yamldoc.Node { return e.Value })
	}
	switch written = slices.DeleteFunc(written, isEmpty); {
	case n.Exists() && len(written) == 0:
		r.Fail(n.Errorf("the figure has no events").Fix("write them as {p1: [a, b], p2: [c]}"))
	case sound && n.Exists() && len(written) == len(found):
		return found
	}
	return lines(nil)
}

func isEmpty(n yamldoc.Node) bool {
	return n.Kind() == yamldoc.Blank || n.Kind() == yamldoc.Null || len(n.Items()) == 0
}

// listed takes a key with nothing after it for an empty list.
func listed(r process.KeyReader, n yamldoc.Node) []yamldoc.Node {
	if isEmpty(n) {
		return nil
	}
	return r.List(n)
}

// drawing is the value of the key "arrows": their names for a trace, and the figure that they complete.
type drawing struct {
	Arrows []string `var:"arrows" fact:"alone"`
	figure *figure
}

func figureOf(c *Config) *figure { return c.Keys[arrowsKey].(drawing).figure }

func readArrows(r process.KeyReader, n yamldoc.Node) any {
	d := drawing{figure: readFigure(r, n)}
	for i, a := range d.figure.arrows {
		d.Arrows = append(d.Arrows, letter{Arrow: i}.Given()+": "+string(a.from.name+" -> "+a.to.name))
	}
	return d
}

func readFigure(r process.KeyReader, n yamldoc.Node) *figure {
	given, names := r.Config().Keys[eventsKey].(lines), make([][]Value, r.Config().N)
	for p, line := range given {
		names[p] = line
	}
	f := newFigure(names)
	if given == nil {
		return f
	}
	var written []yamldoc.Node // by arrow
	for i, item := range listed(r, n) {
		if i == mostArrows {
			r.Fail(item.Errorf("a figure has at most %d arrows", mostArrows).Fix("leave some out"))
			break
		}
		switch from, to := f.readArrow(r, item); {
		case from == nil || to == nil:
		case slices.Contains(f.arrows, arrow{from, to}):
			r.Fail(item.Errorf("the arrow %s -> %s is listed twice", from.name, to.name).Fix("keep one of them"))
		default:
			f.addArrow(from, to)
			written = append(written, item)
		}
	}
	if cycle := f.sort(); cycle != nil {
		last := 0 // of the cycle's arrows, the one that closes it
		for i := 1; i < len(cycle); i++ {
			last = max(last, slices.Index(f.arrows, arrow{cycle[i-1], cycle[i]}))
		}
		r.Fail(written[last].Errorf("the figure has a cycle: %s", route(cycle)).
			Fix("no event can happen before itself: turn an arrow round, or reorder a process's events"))
	}
	return f
}

func (f *figure) readArrow(r process.KeyReader, n yamldoc.Node) (from, to *event) {
	const fix = "write the event that sends and the one that receives, as arrows: [b -> c, d -> f]"
	if n.Kind() == yamldoc.Map || n.Kind() == yamldoc.List {
		r.Fail(n.Errorf("this is not an arrow").Fix(fix))
		return nil, nil
	}
	word := r.Word(n)
	switch ends := arrowSign().Split(word, -1); {
	case word == "":
	case len(ends) > 2 && !slices.Contains(ends, ""):
		r.Fail(n.Errorf("%q has several arrows in one", word).Fix("list each message by itself, with commas between them"))
	case len(ends) != 2 || slices.Contains(ends, ""):
		r.Fail(n.Errorf("%q is not an arrow", word).Fix(fix))
	default:
		return f.find(r, n, ends[0]), f.find(r, n, ends[1])
	}
	return nil, nil
}

// find forgives letter case, in which no two events' names differ alone.
func (f *figure) find(r process.KeyReader, at yamldoc.Node, name string) *event {
	if e := f.named[Value(name)]; e != nil {
		return e
	}
	var known []string
	for _, e := range f.events {
		if known = append(known, string(e.name)); strings.EqualFold(string(e.name), name) {
			return e
		}
	}
	if slices.Contains(r.Config().Names, name) {
		r.Fail(at.Errorf("%s is a process, and this needs an event", name).Fix("%s", yamldoc.Suggest("", known)))
	} else {
		r.Fail(at.Errorf("no event is called %q", name).Fix("%s", yamldoc.Suggest(name, known)))
	}
	return nil
}

func readCut(r process.KeyReader, n yamldoc.Node) any {
	f, frontier, last := figureOf(r.Config()), []Value{}, map[Ref]*event{}
	switch {
	case len(f.events) == 0:
		return frontier
	case n.Kind() == yamldoc.Blank || n.Kind() == yamldoc.Null || len(n.Items()) == 1 && n.Items()[0].Kind() == yamldoc.Map:
		r.Fail(n.Errorf("a cut is a list of events").Fix("write each process's last event inside it, as [a, c], or [] for the empty cut"))
		return frontier
	}
	for _, item := range r.List(n) {
		word := r.Word(item)
		if word == "" {
			continue
		}
		switch e := f.find(r, item, word); {
		case e == nil:
		case last[e.process] != nil:
			r.Fail(item.Errorf("the cut names two events of %s: %s and %s", r.Config().Name(e.process), last[e.process].name, e.name).
				Fix("name only each process's last event inside the cut"))
		default:
			last[e.process], frontier = e, append(frontier, e.name)
		}
	}
	return frontier
}

// givenCut is the scenario's cut, or nil.
func givenCut(c *Config) cut {
	frontier := c.Keys[cutKey].([]Value)
	if frontier == nil {
		return nil
	}
	given := make(cut, c.N)
	for _, name := range frontier {
		e := figureOf(c).named[name]
		given[e.process] = e.nth
	}
	return given
}
