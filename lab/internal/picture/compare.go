package picture

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/spec"
)

// A Side is one of two runs to compare.
type Side struct {
	*Run                    // the process's own view
	Knows map[string]string // what it is given before its first step, by name
}

// A Comparison says whether one process can tell two runs apart. It has no clock, so what counts
// is what it is given, and the order of its events.
type Comparison struct {
	sides  [2]Side
	given  string // the first thing that it is given which differs
	common int    // how many steps are alike, from the first on
}

var sideNames = [2]string{"A", "B"}

// Compare lays a process's views of two runs beside each other.
func Compare(a, b Side) *Comparison {
	c := &Comparison{sides: [2]Side{a, b}}
	for _, side := range c.sides {
		for name := range side.Knows {
			if a.Knows[name] != b.Knows[name] && (c.given == "" || name < c.given) {
				c.given = name
			}
		}
	}
	for c.common < min(len(c.sides[0].steps), len(c.sides[1].steps)) &&
		slices.Equal(c.experience(0, c.common), c.experience(1, c.common)) {
		c.common++
	}
	return c
}

// experience is all that the process knows of one of its steps.
func (c *Comparison) experience(side, i int) []string {
	s := c.sides[side].steps[i]
	all := c.sides[side].story(s)
	for _, m := range append([]*message{s.got}, s.sends...) {
		if m != nil {
			all = append(all, c.sides[side].content(m))
		}
	}
	return all
}

func (c *Comparison) rows() int { return max(len(c.sides[0].steps), len(c.sides[1].steps)) }

// stoppedShort finds a run that was stopped while the two views were still alike, or is -1.
func (c *Comparison) stoppedShort() int {
	for side, view := range c.sides {
		if c.common == len(view.steps) && view.result.Ending != spec.Rested {
			return side
		}
	}
	return -1
}

// Distinguishable says whether the process sees a difference, as far as both runs go.
func (c *Comparison) Distinguishable() bool {
	return c.given != "" || c.common < c.rows() && c.stoppedShort() < 0
}

func (c *Comparison) observer() string { return c.sides[0].name(c.sides[0].as) }

// conclusion answers the question in a sentence, and then says why.
func (c *Comparison) conclusion() (answer, why string) {
	p := c.observer()
	can, cannot := p+" can tell the two runs apart.", p+" cannot tell the two runs apart"
	switch {
	case c.given != "":
		return can, fmt.Sprintf("It knows from the start: %s is %s in A, and %s in B.", c.given,
			c.sides[0].knows(c.given), c.sides[1].knows(c.given))
	case c.stoppedShort() >= 0:
		return cannot + " so far.", fmt.Sprintf("They look the same to it until run %s is stopped.", sideNames[c.stoppedShort()])
	case c.common == c.rows():
		return cannot + ".", "It is given the same, and the same happens to it in the same order. So it must do the same in both." +
			c.consequence()
	}
	for side, view := range c.sides {
		if c.common == len(view.steps) {
			other := 1 - side
			return can, fmt.Sprintf("Only in %s does it take a step %d: it %s. In %s nothing more happens to it, "+
				"which it cannot tell from a long wait.", sideNames[other], c.common+1, c.tell(other), sideNames[side])
		}
	}
	return can, fmt.Sprintf("They first differ in its step %d. In A it %s. In B it %s.", c.common+1, c.tell(0), c.tell(1))
}

func (s Side) knows(name string) string {
	if value, given := s.Knows[name]; given {
		return shorten(value)
	}
	return "not given"
}

// tell tells the first step that differs, by its event alone if that is what differs.
func (c *Comparison) tell(side int) string {
	s, other := c.sides[side].steps[c.common], c.sides[1-side].steps
	switch {
	case c.common == len(other) || other[c.common].event != s.event:
		return s.event
	case s.got != nil && c.sides[side].content(s.got) != c.sides[1-side].content(other[c.common].got):
		return "gets " + c.sides[side].content(s.got)
	}
	return strings.Join(c.sides[side].story(s), ", and ")
}

// consequence names the last output, which the process is forced to share between the runs.
func (c *Comparison) consequence() string {
	for _, s := range slices.Backward(c.sides[0].steps) {
		if len(s.outputs) > 0 {
			return fmt.Sprintf(" It %s in both.", s.outputs[len(s.outputs)-1].text)
		}
	}
	return ""
}

// content writes all of a message, where its label may be cut short.
func (r *Run) content(m *message) string {
	fields := map[string]any{"type": m.body.Type()}
	for _, v := range inspect.AppendVars(nil, m.body) {
		fields[v.Name] = inspect.Fact(r.result.Config, v.Value)
	}
	data, _ := json.Marshal(fields) // facts are plain data
	return string(data)
}
