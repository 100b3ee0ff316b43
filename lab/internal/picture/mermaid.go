package picture

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
)

// maxMermaid is the most characters that Mermaid draws, unless its host raises maxTextSize.
const maxMermaid = 50_000

// A sequence is a Mermaid sequence diagram. Its arrows take no time, so each is drawn where its
// message arrives, and names the step that sent it if the sender has moved on since.
type sequence struct {
	*Run
	bytes.Buffer
	latest map[process.Ref]*step
	inside map[process.Ref]bool
}

// Mermaid writes a sequence diagram.
func (r *Run) Mermaid(w io.Writer) error {
	q := &sequence{Run: r, latest: map[process.Ref]*step{}, inside: map[process.Ref]bool{}}
	fmt.Fprintf(q, "sequenceDiagram\n    title %s\n", mermaidText(r.title()))
	for _, p := range q.lanes {
		fmt.Fprintf(q, "    participant %s as %s\n", q.id(p), mermaidText(r.laneName(p)+trace.Aside(r.role(p))))
	}
	for i, p := range r.shown {
		q.activate(p, r.before[i])
	}
	for i, s := range r.steps {
		if s.heading != "" && (i == 0 || s.heading != r.steps[i-1].heading) {
			q.banner(s.heading)
		}
		q.step(s)
	}
	for _, remark := range r.ending() {
		q.banner(remark)
	}
	for _, v := range r.verdicts() {
		if v.Result == fact.Violated {
			q.banner("✗ " + v.Name + ": " + trace.Finding(v))
		}
	}
	if q.Len() > maxMermaid {
		return tooLarge(maxMermaid, "characters")
	}
	_, err := q.WriteTo(w)
	return err
}

// id stands for a process, whose own name could be one of Mermaid's keywords.
func (q *sequence) id(p process.Ref) string { return fmt.Sprintf("P%d", laneOf(q.lanes, p)+1) }

func (q *sequence) banner(text string) {
	q.note(fmt.Sprintf("P1,P%d", len(q.lanes)), strings.Split(text, "\n"))
}

func (q *sequence) note(over string, lines []string) {
	fmt.Fprintf(q, "    Note over %s: %s\n", over, process.Joined(lines, "<br/>", mermaidText))
}

func (q *sequence) step(s *step) {
	lines := noteLines(s)
	if m := s.got; m != nil {
		q.arrow(m, s)
	} else if s.isCalled() {
		fmt.Fprintf(q, "    %s->>%s: %d. %s\n", q.id(s.caller.process), q.id(s.process), s.number, mermaidText(s.event))
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == s.event })
	} else if len(lines) > 0 {
		lines[0] = fmt.Sprintf("%d. %s", s.number, lines[0])
	} else if len(s.sends) > 0 {
		lines = []string{fmt.Sprintf("%d. %s", s.number, s.event)}
	}
	if len(lines) > 0 {
		q.note(q.id(s.process), lines)
	}
	q.activate(s.process, s.after)
	if !s.ignored {
		q.latest[s.process] = s
	}
	for _, m := range s.sends {
		if m.arrived == nil {
			q.arrow(m, s)
		}
	}
}

func (q *sequence) activate(p process.Ref, now state) {
	if inside := now.phase == process.Holding; inside != q.inside[p] {
		q.inside[p] = inside
		fmt.Fprintf(q, "    %s %s\n", map[bool]string{true: "activate", false: "deactivate"}[inside], q.id(p))
	}
}

func (q *sequence) arrow(m *message, at *step) {
	shaft, tip := "-", ">>"
	if m.isLie() || !m.left() {
		shaft = "--"
	}
	if m.fate == onItsWay {
		tip = ")"
	} else if m.fate != arrives {
		tip = "x"
	}
	text := fmt.Sprintf("%d. %s", at.number, q.captionOf(m))
	if m.sent != nil && m.sent != q.latest[m.from] {
		text += fmt.Sprintf(" (sent in %d)", m.sent.number)
	}
	fmt.Fprintf(q, "    %s%s%s%s: %s\n", q.id(m.from), shaft, tip, q.id(m.to), mermaidText(text))
}

// mermaidText writes as an entity code whatever Mermaid could read as syntax, markup or a formula.
func mermaidText(text string) string {
	var b strings.Builder
	text = strings.TrimSpace(oneLine(text))
	// Mermaid takes "wrap:" as an option, and drops the last ";" of a line with "style" and a colon.
	lower := strings.ToLower(text)
	keepColons := !strings.Contains(lower, "wrap:") && !strings.Contains(lower, "style") && !strings.Contains(lower, "classdef")
	for _, r := range text {
		if r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .,()[]=+-_'!?", r) ||
			r == ':' && keepColons {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}
