// Package picture draws runs: as SVG, a player in HTML, Mermaid, a ShiViz log or in the terminal.
//
// Collect keeps the part of a run that is to be drawn, and every format reads that alone. All that
// is particular to a problem comes as data, from its Picture.
package picture

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// A Run is the part of a run that a picture shows.
type Run struct {
	result      *run.Result
	picture     spec.Picture
	as          process.Ref   // whose own view it is, or Nobody
	shown       []process.Ref // the processes whose steps it has
	lanes       []process.Ref // those that it has room for; see findLanes
	names       []string      // of the lanes
	before      []state       // of each that is shown, before the first step
	opening     packed        // the scene before the first step, for the player
	steps       []*step
	messages    []*message
	scene       spec.Scene // after the last step
	first, last int        // the steps of the whole run that were chosen
	reaches     bool       // it goes on to where the run ends
	part        string     // what was chosen, if it is not the whole run
	blank       bool       // it gives no answer away
}

type step struct {
	number                 int // in an own view, by its process's own count
	origin                 int // its number in the whole run
	process                process.Ref
	kind                   process.Kind
	input                  *process.Input
	args                   process.Args
	heading, event, remark string
	ignored, scheduled     bool
	got                    *message
	sends                  []*message
	acts                   []spec.Act
	timers                 []string
	reasons                []process.Reason
	marks                  []spec.Mark
	outputs, rivalOutputs  []deed
	rivalSends             []string // labels
	guesses                []string
	after                  state
	frame                  packed // the scene after it, for the player

	broke  []string // the properties that it violates
	cited  bool     // a verdict names it by number
	caller *step    // on one machine, the step whose call or return this takes
	// clock counts, for each shown process, its steps that happened before this one or are this one.
	clock []int
}

// isCalled says whether a step takes a call or return from another line.
func (s *step) isCalled() bool { return s.caller != nil && s.caller.process != s.process }

// A state is a process after a step.
type state struct {
	Down  bool          `json:"down,omitempty"`
	Vars  [][2]string   `json:"vars,omitempty"` // names and values
	phase process.Phase // if it has a bar
}

// A fate is what became of a message.
type fate string

const (
	arrives  fate = "arrives"
	onItsWay fate = "on its way" // when the picture ends, or for all that its sender knows
	lost     fate = "lost"
	missed   fate = "missed" // its receiver was down
	withheld fate = "withheld"
	cutOff   fate = "never sent"
)

type message struct {
	index         int
	nth           int // of those that are still in flight on its link, 1 for the oldest; otherwise 0
	from, to      process.Ref
	sent, arrived *step // nil where the picture does not show that step
	sentIn, ended int   // the numbers of those steps, where it does not
	body          process.Message
	label         string
	truth         string // the honest label, if it is a lie
	fate          fate
	overtaken     bool // its receiver heard of its sending, or of something later, before it came
	round         int  // how many rounds its sender had ended
	late          bool // its receiver had ended that round too
	forged        bool // it is a lie that any receiver can see through
	twice, copied bool // a link duplicates it; it is such a copy
	copiedIn      int  // the step that made the copy, if one did
	partitioned   bool // that is why it is lost
}

// flaws says in a word each what was wrong with a message from the start.
func (m *message) flaws() (words []string) {
	if m.forged {
		words = append(words, "forged")
	} else if m.isLie() {
		words = append(words, "lie")
	}
	if m.copied {
		words = append(words, "copy")
	}
	return words
}

// mishaps adds to its flaws what befell it on the way.
func (m *message) mishaps() []string {
	words := m.flaws()
	if m.late {
		words = append(words, "late")
	} else if m.overtaken {
		words = append(words, "overtaken")
	}
	if m.fate == lost || !m.left() {
		words = append(words, string(m.fate))
	}
	return words
}

func (m *message) isLie() bool { return m.truth != "" }

func (m *message) left() bool { return m.fate != withheld && m.fate != cutOff }

// caption is the label with its mishaps.
func (m *message) caption() string {
	if m.fate == cutOff { // its neighbours show what it would have said
		return string(cutOff)
	}
	if words := m.mishaps(); len(words) > 0 {
		return shorten(m.label) + " · " + strings.Join(words, ", ")
	}
	return shorten(m.label)
}

func (r *Run) name(p process.Ref) string { return r.result.Names[p] }

func (r *Run) algorithm() *spec.Algorithm { return r.result.Scenario.Algorithm }

func (r *Run) shows(p process.Ref) bool { return slices.Contains(r.shown, p) }

func (r *Run) ownView() bool { return r.as != process.Nobody }

func (r *Run) title() string {
	if r.ownView() { // even the title could give away what it cannot know
		return "What " + r.name(r.as) + " sees"
	}
	if r.blank {
		return r.algorithm().Title
	}
	return cmp.Or(r.result.Scenario.Title, r.algorithm().Title)
}

func (r *Run) subtitle() string {
	if r.ownView() {
		return r.algorithm().Name
	}
	if r.part == "" || r.blank {
		return trace.Size(r.result.Scenario)
	}
	return trace.Size(r.result.Scenario) + "; " + r.part
}

// verdicts are those of the whole run, or in a picture that stops sooner, the violations so far.
func (r *Run) verdicts() []check.Verdict {
	if r.ownView() || r.blank || r.result.Failure != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.result.Verdicts()), func(v check.Verdict) bool {
		return !r.reaches && (v.Evidence == nil || v.Evidence.Step == 0 || v.Evidence.Step > r.last)
	})
}

// stepsUpTo counts the shown steps up to a number.
func (r *Run) stepsUpTo(number int) int {
	count, _ := slices.BinarySearchFunc(r.steps, number+1, func(s *step, n int) int { return s.number - n })
	return count
}

// numbered finds a step by its number, if it is shown.
func (r *Run) numbered(number int) *step {
	if count := r.stepsUpTo(number); count > 0 && r.steps[count-1].number == number {
		return r.steps[count-1]
	}
	return nil
}

// role is what sets a process apart: its id where that matters, its part, and whether it lies.
func (r *Run) role(p process.Ref) string {
	if p == process.Nobody {
		return ""
	}
	var words []string
	c := r.result.Config
	showsID := r.algorithm().Problem.ByID || c.HasOwnIDs()
	if r.ownView() && r.algorithm().Ring { // it knows no id but its own
		showsID = p == r.as
	}
	if showsID && int(p) < c.N {
		words = append(words, c.Format("id %v", c.IDs[p]))
	}
	if r.picture.Role != nil && r.picture.Role(c, p) != "" {
		words = append(words, r.picture.Role(c, p))
	}
	if r.isTraitor(p) {
		words = append(words, "traitor")
	}
	return strings.Join(words, ", ")
}

func (r *Run) isTraitor(p process.Ref) bool {
	return !r.ownView() && p != process.Nobody && r.result.Traitors.Has(p)
}

// oneLine keeps users' text from breaking a line or steering a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}

// longestLabel is how many characters of a label or name a diagram shows.
const longestLabel = 36

func shorten(text string) string {
	if runes := []rune(text); len(runes) > longestLabel {
		text = string(runes[:longestLabel-1]) + "…"
	}
	return oneLine(text)
}
