package spec

import (
	"strings"

	"coordlab/lab/internal/process"
)

// A Picture is how a problem is drawn. The lab draws the lines, steps, messages, crashes and
// verdicts of any run, and a Picture adds the rest as data. Every field is optional.
//
// A new one is made for each view of a run, so its functions may share what they have seen so far.
// In one process's own view they are given that process's steps and nothing else.
type Picture struct {
	// Waiting and Holding say what the hollow and the solid bar on a line mean. A phase that has
	// no words has no bar.
	Waiting, Holding string
	// Figures names the facts that cannot be read off the arrows of a blank diagram. When any other
	// fact but a property is asked, the arrows are left out.
	Figures []string
	// Wording has, by name, what stands beside a step for an input or output, where its Words are too
	// long for a diagram. An empty text leaves it out.
	Wording map[string]func(c *process.Config, args process.Args) string
	// Recall keeps messages that have arrived in the player's picture, if the run has only a few.
	Recall bool

	// Role is what everyone knows to set p apart, such as "commander".
	Role func(c *process.Config, p process.Ref) string
	// Forged says whether any receiver can tell that a message is a lie.
	Forged func(m process.Message) bool
	// Follow is called after every step, even one that is not shown or that its process missed.
	Follow func(s *Sight, notes *Notes)
	// Draw describes a moment. It is called only for some, so it must not change what Follow keeps.
	Draw func(s *Sight, scene *Scene)
}

// NewPicture returns the picture for one view, which is empty if none is declared.
func (a *Algorithm) NewPicture() Picture {
	if a.Picture == nil {
		return Picture{}
	}
	return a.Picture()
}

// OfInput tells an input in a few words.
func (p *Picture) OfInput(c *process.Config, input *process.Input, args process.Args) string {
	return p.brief(c, input.Name, input.Words, args)
}

// OfAction tells an output or a toss in a few words. It is empty for a timer.
func (p *Picture) OfAction(c *process.Config, a process.Action) string {
	switch a.Verb {
	case process.DoToss:
		return "tosses a coin"
	case process.DoOutput:
		return p.brief(c, a.Output.Name, a.Output.Words, a.Args)
	}
	return ""
}

func (p *Picture) brief(c *process.Config, name string, words func(*process.Config, process.Args) string, args process.Args) string {
	if own := p.Wording[name]; own != nil {
		return own(c, args)
	}
	text := words(c, args)
	verb, _, _ := strings.Cut(text, " ") // a diagram has no need of a trace's capitals
	return strings.ToLower(verb) + text[len(verb):]
}

// Briefly makes a Wording that names none of the fields.
func Briefly(text string) func(*process.Config, process.Args) string {
	return func(*process.Config, process.Args) string { return text }
}

// Notes is what a problem adds to one step.
type Notes struct {
	// Marks stand beside the step, after the mark of its input and before those of its outputs.
	Marks []Mark
	// RivalSends and RivalOutputs are what a student might expect of the step. Predict mode offers
	// those that did not happen. Without RivalSends it asks only for the types of the messages.
	RivalSends   []process.Message
	RivalOutputs []process.Action
	// Guesses, if set, are the choices in place of those: first what the step does, and then what it does not.
	Guesses []string
}

// Mark adds a few plain words beside the step.
func (n *Notes) Mark(text string) { n.Marks = append(n.Marks, Mark{Text: text}) }

// A Mark is a few words beside a step in the diagram, such as a stamp.
type Mark struct {
	Text  string
	Bad   bool // it is a fault, which only an onlooker can see
	Blank Blanking
	Form  string // of one that is Asked, if a single blank will not do: "(__,__)"
}

// Blanking says what becomes of a mark in a blank diagram.
type Blanking uint8

const (
	Omitted Blanking = iota // even its place could give an answer away
	Given                   // the scenario itself says it, as with an event's name
	Asked                   // it leaves a blank to fill in, as a stamp does
)

// A Tone sets something apart by colour and by shape, so that it also prints in black and white.
type Tone string

const (
	Plain   Tone = ""
	Faint   Tone = "faint"   // dotted: on its way, or not yet settled
	Strong  Tone = "blue"    // bold: active, or settled
	Bad     Tone = "bad"     // dashed: wrong, or in danger
	Caption Tone = "caption" // a chip that only names the chips after it
)

// A Scene is the picture of one moment.
type Scene struct {
	Looks       map[process.Ref]*Look
	Arrows      []Arrow
	Panels      []Panel
	PanelsFirst bool     // they matter more than the circle of processes, and stand above it
	Cuts        []Cut    // the diagram has those of the last moment
	Remarks     []string // sentences for under a still diagram
}

// A Look is how a process is drawn.
type Look struct {
	Words  []string `json:"words,omitempty"` // a few each, such as "uncertain"
	Tone   Tone     `json:"tone,omitempty"`
	Filled bool     `json:"filled,omitempty"`
	Badge  string   `json:"badge,omitempty"` // a lower-case name for something that it holds, drawn as a dot
}

// Look returns the look of p, to be changed.
func (s *Scene) Look(p process.Ref) *Look {
	if s.Looks == nil {
		s.Looks = map[process.Ref]*Look{}
	}
	if s.Looks[p] == nil {
		s.Looks[p] = &Look{}
	}
	return s.Looks[p]
}

// Say adds a few words about p, and gives it a tone unless that is Plain.
func (s *Scene) Say(p process.Ref, tone Tone, words string) {
	look := s.Look(p)
	if look.Words = append(look.Words, words); tone != Plain {
		look.Tone = tone
	}
}

// An Arrow is something that lasts between two processes.
type Arrow struct {
	From, To process.Ref
	Relation
}

// A Relation is a kind of Arrow.
type Relation struct {
	Name    string `json:"name"`    // one lower-case word
	Meaning string `json:"meaning"` // such as "waits for"
	Tone    Tone   `json:"tone"`
}

// Point draws an arrow.
func (s *Scene) Point(from, to process.Ref, kind Relation) {
	s.Arrows = append(s.Arrows, Arrow{from, to, kind})
}

// Add adds a panel. One with nothing in it is not drawn.
func (s *Scene) Add(p Panel) { s.Panels = append(s.Panels, p) }

// A Panel has rows of chips, a table, trees, a graph or intervals, by which fields are set.
type Panel struct {
	Title      string
	PlayerOnly bool // it says little at the end of a run, so a still diagram leaves it out

	Rows    []Row
	Columns []string // make the rows a table; the first stands above their heads
	Trees   bool     // the rows are trees, whether or not they have branches yet
	Empty   string   // what a row without chips says

	Nodes []Node
	Edges []Edge

	Spans []Span
}

// A Row has chips, or in a table a cell for each column. In a tree it has branches too.
type Row struct {
	Head     string   `json:"head"`
	Chips    []Chip   `json:"chips,omitempty"`
	Cells    [][]Chip `json:"cells,omitempty"`
	Branches []Row    `json:"branches,omitempty"`
}

// A Chip is a short text in a box.
type Chip struct {
	Text   string `json:"text"`
	Tone   Tone   `json:"tone,omitempty"`
	Colour int    `json:"colour,omitempty"` // from 1: equal numbers, such as terms, get equal colours
}

// Chips makes a chip of each text.
func Chips(tone Tone, texts ...string) []Chip {
	return process.Mapped(texts, func(text string) Chip { return Chip{Text: text, Tone: tone} })
}

// A Node is part of a graph. Its layers run from left to right, and count from 0.
type Node struct {
	Chip
	Layer int
}

// An Edge leads to a node of a later layer. From and To are places among the panel's nodes.
type Edge struct {
	From, To int
	Tone     Tone
}

// A Span is an interval between two step numbers, on the line with its Head.
type Span struct {
	Chip
	Head     string
	From, To int // To is 0 while it lasts
}

// A Cut is a line across the diagram.
type Cut struct {
	Label string
	Tone  Tone
	After map[process.Ref]int // the number of each process's last step inside it, if it has one
	Given bool                // the scenario says where it is, so a blank diagram has it, without its label and tone
}
