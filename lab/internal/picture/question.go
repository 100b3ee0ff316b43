package picture

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// mostChoices is how many answers a question of predict mode offers.
const mostChoices = 4

// A deed is one thing that a step does, and so either true or false of any other step.
type deed struct {
	text    string
	sends   bool
	telling bool // it names a process or a value, which would give a later step away
}

// An answer is all that a step does. With no deeds, it sends nothing.
type answer []deed

// A question asks what a step does. Exactly one choice is true: each of the others claims
// something that does not happen.
type question struct {
	Choices []string `json:"choices"`
	Right   string   `json:"right"`
}

// A quiz makes a view's questions. Its wrong answers are what other steps do.
type quiz struct {
	*Run
	known []example // the different answers of the run, in order
}

type example struct {
	answer
	cause  string
	number int // of the first step that gives it
}

func newQuiz(r *Run) *quiz {
	const most = 200
	q, seen := &quiz{Run: r}, map[[2]string]bool{}
	for _, s := range r.steps {
		a := q.answer(s, false)
		if key := [2]string{cause(s), q.words(a)}; asks(s) && !seen[key] && len(seen) < most {
			seen[key], q.known = true, append(q.known, example{a, cause(s), s.number})
		}
	}
	return q
}

// asks says whether the algorithm alone decides what a step does.
func asks(s *step) bool {
	return !s.ignored && s.kind != process.Crash && s.kind != process.Start &&
		!slices.ContainsFunc(s.sends, func(m *message) bool { return m.isLie() || !m.left() })
}

func cause(s *step) string {
	if s.got != nil {
		return s.got.body.Type()
	}
	if s.input != nil {
		return s.input.Name
	}
	return s.kind.String()
}

func sends(what string) deed { return deed{text: "sends " + what, sends: true} }

// answer names no receivers, so that another step's makes a fair wrong answer.
func (q *quiz) answer(s *step, labelled bool) answer {
	if q.algorithm().Shared { // calls and returns are among the acts
		return process.Mapped(s.acts, func(act spec.Act) deed { return deed{text: act.Text, sends: true} })
	}
	var a answer
	for _, m := range s.sends {
		d := sends(m.body.Type())
		if labelled {
			d = sends(m.label)
		}
		if !slices.Contains(a, d) {
			a = append(a, d)
		}
	}
	return append(a, s.outputs...)
}

func (q *quiz) words(a answer) string {
	switch {
	case len(a) > 0:
		return process.Joined(a, " and ", func(d deed) string { return d.text })
	case q.algorithm().Shared:
		return "does nothing that a thread could notice"
	}
	return "sends nothing"
}

// refutes says whether a claim is false of a step that does just this.
func (truth answer) refutes(claim answer) bool {
	if len(claim) == 0 {
		return slices.ContainsFunc(truth, func(d deed) bool { return d.sends })
	}
	return slices.ContainsFunc(claim, func(d deed) bool { return !slices.Contains(truth, d) })
}

// ask returns nil where there is nothing to predict.
func (q *quiz) ask(s *step) *question {
	if !asks(s) {
		return nil
	}
	truth := q.answer(s, len(s.rivalSends) > 0)
	if len(s.guesses) > 0 {
		truth = answer{{text: s.guesses[0]}}
	}
	choices := []string{q.words(truth)}
	for _, rival := range q.rivals(s) {
		if text := q.words(rival); len(choices) < mostChoices && truth.refutes(rival) && !slices.Contains(choices, text) {
			choices = append(choices, text)
		}
	}
	if len(choices) == 1 {
		return nil
	}
	return &question{Right: choices[0], Choices: slices.Sorted(slices.Values(choices))}
}

// rivals lists what a step might have done, the most tempting first.
func (q *quiz) rivals(s *step) []answer {
	if len(s.guesses) > 0 {
		return process.Mapped(s.guesses[1:], func(guess string) answer { return answer{{text: guess}} })
	}
	var alike, others []answer
	for _, rival := range append(process.Mapped(s.rivalSends, sends), s.rivalOutputs...) {
		alike = append(alike, answer{rival})
	}
	if len(s.rivalSends) > 0 {
		return append(alike, nil)
	}
	for _, e := range q.known {
		switch {
		case e.number > s.number && slices.ContainsFunc(e.answer, func(d deed) bool { return d.telling }):
		case e.cause == cause(s):
			alike = append(alike, e.answer)
		default:
			others = append(others, e.answer)
		}
	}
	if !q.algorithm().Shared {
		for _, kind := range q.algorithm().Messages {
			others = append(others, answer{sends(kind)})
		}
	}
	return slices.Concat(alike, []answer{nil}, others)
}
