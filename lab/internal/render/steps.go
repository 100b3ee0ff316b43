package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// A board writes steps as a teacher would: what happens on the left, and why on the right.
type board struct {
	*page
	Options
	config *process.Config
	rounds bool
	broke  map[int][]string // by step: the properties that it violates

	nameAt, leftAt, ruleAt, rightAt int
	stacked                         bool // the page is too narrow for two sides, so the reasons go below

	heading     string
	shown       int
	starts      []process.Ref // quiet ones, which share a line
	firstStart  int
	left, right []cell
	reasons     int // the lines of right that come before the changes
	scratch     []byte
}

// A cell is one line of one side of a step.
type cell struct {
	with ink
	text string
	note string // left: what to say beside it. Right: the rule
}

const (
	widestName    = 12  // a longer name does not push the columns any further
	narrowestLeft = 28  // fits "leaves the critical section"
	measuredSteps = 500 // the left side is made to fit this many steps
)

func newBoard(p *page, r *run.Result, options Options) *board {
	b := &board{page: p, Options: options, config: r.Config, rounds: r.Scenario.Algorithm.Rounds, broke: map[int][]string{}}
	names, digits := r.Names, len(strconv.Itoa(r.Steps))
	if options.As != process.Nobody {
		names, digits = []string{r.Names[options.As]}, 0 // the number of steps is more than it knows
	}
	b.nameAt = max(digits, 3) + 2
	b.leftAt = b.nameAt + min(max(process.Largest(names, Width), 2), widestName) + 2
	if b.widen(narrowestLeft); b.ruleAt == 0 {
		b.stacked, b.ruleAt, b.rightAt = true, b.leftAt+2, b.leftAt+7
	}
	for _, v := range r.Verdicts() {
		if v.Evidence != nil && options.As == process.Nobody {
			b.broke[v.Evidence.Step] = append(b.broke[v.Evidence.Step], v.Name+" is violated: "+v.Evidence.Text)
		}
	}
	return b
}

// widen makes room on the left for text of some width, if that leaves enough for the reasons.
func (b *board) widen(width int) {
	if at := b.leftAt + width + 2; at <= b.columns/2+2 && at > b.ruleAt && !b.stacked {
		b.ruleAt, b.rightAt = at, at+5
	}
}

func (b *board) measure(step *trace.Step) error {
	if b.shows(step) {
		b.fillLeft(step)
		for _, line := range b.left {
			b.widen(Width(b.page.Spell(line.text)))
		}
	}
	return nil
}

func (b *board) add(step *trace.Step) error {
	if !b.shows(step) {
		return nil
	}
	b.shown++
	quiet := step.Quiet() && len(step.Timers) == 0
	if !quiet || step.Heading != b.heading {
		b.flushStarts()
	}
	if b.shown == 1 {
		b.line()
	}
	if step.Heading != b.heading {
		b.heading = step.Heading
		b.put(strong, b.heading)
		b.line()
	}
	if quiet {
		if len(b.starts) == 0 {
			b.firstStart = step.Number
		}
		b.starts = append(b.starts, step.Process)
		return nil
	}
	b.fillLeft(step)
	b.fillRight(step)
	b.number(step.Number)
	b.tab(b.nameAt)
	b.put(strong, b.config.Names[step.Process])
	if b.stacked {
		b.stack()
	} else {
		b.zip()
	}
	for _, violation := range b.broke[step.Number] {
		b.paragraph(b.leftAt, bad, "✗ "+violation)
	}
	return b.err()
}

func (b *board) number(n int) {
	text := strconv.Itoa(n)
	b.tab(max(b.nameAt-2-len(text), 0))
	b.put(faint, text)
}

func (b *board) flushStarts() {
	if len(b.starts) == 0 {
		return
	}
	b.number(b.firstStart)
	if len(b.starts) == 1 {
		b.tab(b.nameAt)
		b.put(strong, b.config.Names[b.starts[0]])
		b.paragraph(b.leftAt, plain, "starts")
	} else {
		b.paragraph(b.nameAt, plain, b.config.Format("%v start (steps %v to %v)",
			b.config.Join(b.starts), b.firstStart, b.firstStart+len(b.starts)-1))
	}
	b.starts = b.starts[:0]
}

func (b *board) fillLeft(step *trace.Step) {
	event := cell{text: step.Event, note: step.Remark}
	if step.Kind == process.Crash || step.Kind == process.Lose {
		event.with = bad
	}
	b.left = append(b.left[:0], event)
	sends, labels := step.Sends, step.Labels
	if b.rounds {
		sends, labels = byChain(b.config, step)
	}
	for i := 0; i < len(sends); {
		i = b.addSends(sends, labels, i)
	}
	for _, act := range step.Acts {
		b.left = append(b.left, cell{strong, act.Text, act.Remark})
	}
}

// byChain brings together the messages that repeat one chain, such as 2:3:1, so that they can share
// a line. Within a round their order makes no difference.
func byChain(c *process.Config, step *trace.Step) ([]world.Send, []string) {
	sends, labels := step.Sends, step.Labels
	order, chains := make([]int, len(sends)), make([][]int, len(sends))
	for i, send := range sends {
		order[i] = i
		if claim, ok := send.Message.(process.Claim); ok {
			path, _ := claim.Claim(step.Process)
			for _, p := range slices.Backward(path) {
				chains[i] = append(chains[i], c.IDs[p])
			}
		}
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(slices.Compare(chains[i], chains[j]), i-j) })
	return process.Mapped(order, func(i int) world.Send { return sends[i] }), process.Mapped(order, func(i int) string { return labels[i] })
}

// addSends gives one line to the sends from the ith on that differ only in their receivers.
func (b *board) addSends(sends []world.Send, labels []string, i int) (next int) {
	first := sends[i]
	mishap := trace.Mishap(b.config, &first)
	var room [4]process.Ref
	receivers := room[:0]
	for next = i; next < len(sends) && labels[next] == labels[i]; next++ {
		if send := sends[next]; next > i && trace.Mishap(b.config, &send) != mishap {
			break
		}
		receivers = append(receivers, sends[next].To)
	}
	line := cell{note: mishap}
	to := b.config.Names[receivers[0]]
	if len(receivers) > 1 {
		to = b.config.Join(receivers)
	}
	if line.text = trace.Sending(first.Fate.Left(), labels[i], to); mishap != "" {
		line.with = bad
	}
	b.left = append(b.left, line)
	return next
}

func (b *board) fillRight(step *trace.Step) {
	b.right = b.right[:0]
	lastRule := ""
	for _, reason := range step.Reasons {
		id := reason.Rule
		if id == lastRule {
			id = ""
		}
		lastRule = reason.Rule
		for line := range strings.SplitSeq(reason.Text, "\n") {
			b.wrapRight(plain, id, line)
			id = ""
		}
	}
	b.reasons = len(b.right)
	b.addChanges(step)
}

// addChanges tells what changed in the step, with as many changes on a line as fit.
func (b *board) addChanges(step *trace.Step) {
	line, used := b.scratch[:0], 0
	add := func(words ...string) {
		width := len(words) - 1
		for i := range words {
			words[i] = b.page.Spell(words[i])
			width += Width(words[i])
		}
		if used > 0 && used+2+width > b.columns-b.rightAt {
			b.wrapRight(faint, "", string(line))
			line, used = line[:0], 0
		}
		if used > 0 {
			line, used = append(line, "; "...), used+2
		}
		for _, word := range words {
			line = append(append(line, word...), ' ')
		}
		line, used = line[:len(line)-1], used+width
	}
	for i := range step.State {
		switch v := &step.State[i]; {
		case !v.Changed:
		case v.Delta != "":
			add(v.Name, v.Delta)
		case v.Before != "":
			add(v.Name, v.Before, "→", v.Text)
		case step.Kind != process.Start:
			add(v.Name, v.Text)
		}
	}
	for _, timer := range step.Timers {
		add(timer)
	}
	b.wrapRight(faint, "", string(line))
	b.scratch = line
}

func (b *board) wrapRight(with ink, id, text string) {
	for text = b.page.Spell(text); text != ""; id = "" {
		var head string
		head, text = cut(text, b.columns-b.rightAt)
		b.right = append(b.right, cell{with, head, id})
	}
}

// zip writes both sides. A line of the left that has a note of its own waits for the reasons to end,
// and one that is too wide gets the whole line, once the reason that is under way has ended.
func (b *board) zip() {
	right := b.right
	for i, left := range b.left {
		for ; i > 0 && left.note != "" && len(right) > 0; right = right[1:] {
			b.putRight(right[0])
		}
		if text := b.page.Spell(left.text); len(text) >= b.ruleAt-b.leftAt && Width(text) >= b.ruleAt-b.leftAt {
			for ; i > 0 && len(right) > 0 && len(b.right)-len(right) < b.reasons && right[0].note == ""; right = right[1:] {
				b.putRight(right[0])
			}
			b.paragraph(max(b.leftAt, b.column+1), left.with, text)
		} else {
			b.place(b.leftAt, left.with, text)
		}
		switch {
		case left.note != "":
			b.paragraph(b.rightAt, left.with, left.note)
		case len(right) > 0 && (b.column > 0 || i == 0):
			b.putRight(right[0])
			right = right[1:]
		case b.column > 0:
			b.line()
		}
	}
	for _, line := range right {
		b.putRight(line)
	}
}

// stack writes a step from the top down: the event, the reasons, what it led to, and what changed.
func (b *board) stack() {
	for i, left := range b.left {
		b.paragraph(b.leftAt, left.with, left.text)
		if left.note != "" {
			b.paragraph(b.rightAt, left.with, left.note)
		}
		if i == 0 {
			for _, line := range b.right[:b.reasons] {
				b.putRight(line)
			}
		}
	}
	for _, line := range b.right[b.reasons:] {
		b.putRight(line)
	}
}

func (b *board) putRight(line cell) {
	if line.note != "" {
		b.place(b.ruleAt, rule, line.note)
	}
	b.place(b.rightAt, line.with, line.text)
	b.line()
}
