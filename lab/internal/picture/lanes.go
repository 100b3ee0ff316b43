package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
)

// mostPeers is the most processes that are each named in another's own view.
const mostPeers = 10

// findLanes lists the processes that a picture has room for. Nobody stands for all the others. An
// own view has those that it meets, and goes by their names: it may not know their order.
func (r *Run) findLanes() []process.Ref {
	if !r.ownView() && len(r.shown) == len(r.result.Names) {
		return r.shown
	}
	met := process.SetOf(r.shown...)
	for _, m := range r.messages {
		met.Add(m.from)
		met.Add(m.to)
	}
	if !r.ownView() || met.Len() > mostPeers {
		return append(slices.Clip(r.shown), process.Nobody)
	}
	return slices.SortedFunc(met.All(), func(p, q process.Ref) int { return byName(r.name(p), r.name(q)) })
}

// byName puts p9 before p10.
func byName(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// laneOf finds a process's line.
func laneOf(lanes []process.Ref, p process.Ref) int {
	if i := slices.Index(lanes, p); i >= 0 {
		return i
	}
	return len(lanes) - 1
}

// laneNames names the lanes in at most some columns each, and no two alike.
func (r *Run) laneNames(most int) []string {
	names := process.Mapped(r.lanes, func(p process.Ref) string {
		if p == process.Nobody {
			return "others"
		}
		return oneLine(r.name(p))
	})
	return abbreviate(names, most)
}

func (r *Run) laneName(p process.Ref) string {
	if i := slices.Index(r.lanes, p); i >= 0 {
		return r.names[i]
	}
	return shorten(r.name(p))
}

// longestName is how much of a process's name stands before its line.
const longestName = 16

// abbreviate cuts the ends off long names, or if they then look alike, the middles. Names that
// differ only in the middle are numbered.
func abbreviate(names []string, most int) []string {
	for tail := range most {
		if short := cutNames(names, most, func(_ int, name []rune) string { return string(name[max(len(name)-tail, 0):]) }); short != nil {
			return short
		}
	}
	if short := cutNames(names, most, func(i int, _ []rune) string { return fmt.Sprint(i + 1) }); short != nil {
		return short
	}
	numbers := make([]string, len(names))
	for i := range numbers {
		numbers[i] = fmt.Sprint("#", i+1)
	}
	return numbers
}

// cutNames gives each long name an ending, after as much of its beginning as fits. It returns nil
// if two come out alike or one is too long.
func cutNames(names []string, most int, ending func(i int, name []rune) string) []string {
	var short []string
	for i, name := range names {
		head := []rune(name)
		for end := "…" + ending(i, head); render.Width(name) > most && len(head) > 0; {
			head = head[:len(head)-1]
			name = string(head) + end
		}
		if render.Width(name) > most || slices.Contains(short, name) {
			return nil
		}
		short = append(short, name)
	}
	return short
}

// captionOf is a message's caption, with the name of an end that has no line of its own.
func (r *Run) captionOf(m *message) string {
	switch {
	case !slices.Contains(r.lanes, m.from):
		return m.caption() + " from " + r.laneName(m.from)
	case !slices.Contains(r.lanes, m.to):
		return m.caption() + " to " + r.laneName(m.to)
	}
	return m.caption()
}
