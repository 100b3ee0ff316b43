// Package practice makes up small questions about an algorithm, and says why an answer is right or
// wrong. A sitting is data: its algorithms, its seed and the lines typed so far fix all that is said.
package practice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// Limits on a sitting.
const (
	MaxQuestions = 1000
	MaxInputs    = 20_000
	longestInput = 500 // bytes
)

// A Sitting is all that is fixed before the first question.
type Sitting struct {
	Catalogue  *spec.Catalogue
	Algorithms []*spec.Algorithm
	Seed       uint64
	Count      int
	Style      render.Style // of the traces, which no answer depends on
}

// A Turn is what the student sees after a line.
type Turn struct {
	// Reply is what is said of the line.
	Reply []Block `json:"reply"`
	// Settled says that the reply is about a question that is over, and Scenario is that one's YAML.
	Settled  bool   `json:"settled"`
	Scenario string `json:"scenario,omitempty"`
	// Question is the one that is open, or nil once there is none left.
	Question *View  `json:"question,omitempty"`
	Score    string `json:"score"`
}

// A View is a question as it stands.
type View struct {
	Title    string   `json:"title"` // its place and level
	Kind     string   `json:"kind"`
	Setting  []Block  `json:"setting"`
	Position []Block  `json:"position"` // changes as the student goes through its steps
	Choices  []Choice `json:"choices"`  // none where the answer is typed
	Commands []string `json:"commands"`
	Moved    bool     `json:"moved"` // the line changed the position
}

// A Session is a sitting that has followed some lines. It spares a caller who adds one line at a time
// from going through the others again.
type Session struct {
	Sitting
	inputs []string
	turn   Turn

	course
	open, last *posed
}

// New returns a session that has followed no line.
func New(sitting Sitting) *Session { return &Session{Sitting: sitting} }

// After gives the turn that follows these lines.
func (s *Session) After(ctx context.Context, inputs []string) (turn Turn, err error) {
	if len(inputs) > MaxInputs {
		return turn, fmt.Errorf("one sitting takes at most %d lines\n    begin another", MaxInputs)
	}
	if s.asked == 0 || len(inputs) < len(s.inputs) || !slices.Equal(s.inputs, inputs[:len(s.inputs)]) {
		*s = Session{Sitting: s.Sitting}
		err = s.advance(ctx, nil)
	}
	for err == nil && len(s.inputs) < len(inputs) {
		line := inputs[len(s.inputs)]
		s.inputs = append(s.inputs, line)
		err = s.take(ctx, strings.TrimSpace(line))
	}
	if err != nil {
		*s = Session{Sitting: s.Sitting}
	}
	return s.turn, err
}

// Commands are the lines that are no answers, with what each does.
var Commands = [][]string{
	{"hint", "give a hint"},
	{"rules", "list the algorithm's rules"},
	{"run", "show this question's run, with its reasons"},
	{"skip", "give the answer, and go on"},
	{"last", "show the run of the question before"},
	{"undo", "as the adversary, take a move back"},
	{"quit", "stop, as the end of the input does"},
}

func (s *Session) take(ctx context.Context, line string) error {
	q, command := s.open, yamldoc.Fold(line)
	switch {
	case command == "last" && s.last != nil:
		shown, err := s.last.played().show(ctx, s.Style)
		s.close(shown)
		return err
	case q == nil:
	case command == "quit" || command == "q" || command == "exit":
		s.open = nil
		s.say()
	case command == "help" || command == "?":
		s.say(Block{Text: "Type an answer, or one of these:", Rows: Commands})
	case command == "last":
		s.say(Block{Text: "This is the first question."})
	case command == "rules":
		s.say(rulesOf(q.algorithm)...)
	case command == "hint":
		q.helped = true
		s.say(q.hint()...)
	case command == "run" || command == "trace":
		q.helped = q.helped || q.kind.runTells
		shown, err := q.played().show(ctx, s.Style)
		s.say(shown...)
		return err
	case command == "skip":
		solution, err := q.solution(ctx)
		if err != nil {
			return err
		}
		s.note(q, skipped)
		return s.advance(ctx, slices.Insert(solution, 0, Block{Tone: render.Strong, Text: "Skipped."}))
	case line == "":
		s.say(Block{Text: "Type an answer, or help."})
	case len(line) > longestInput:
		s.say(again("That is too long for an answer.")...)
	default:
		return s.answer(ctx, line)
	}
	return nil
}

func (s *Session) answer(ctx context.Context, line string) error {
	outcome, reply, err := s.open.answer(ctx, line)
	switch {
	case err != nil:
		return err
	case outcome == unread || outcome == moved:
		s.say(reply...)
		s.turn.Question.Moved = outcome == moved
		return nil
	}
	s.note(s.open, outcome)
	return s.advance(ctx, reply)
}

// advance leaves a question with a last word on it, and poses the next.
func (s *Session) advance(ctx context.Context, reply []Block) (err error) {
	if s.last, s.open = s.open, nil; s.asked < s.Count {
		s.open, err = s.pose(ctx, &s.Sitting)
	}
	s.close(reply)
	return err
}

func (s *Session) close(reply []Block) {
	if s.say(reply...); s.last != nil {
		s.turn.Settled, s.turn.Scenario = true, string(s.last.played().Scenario.Expecting(nil))
	}
}

func (s *Session) say(reply ...Block) {
	s.turn = Turn{Reply: reply, Score: s.score()}
	if q := s.open; q != nil {
		position, choices := q.position()
		commands := []string{"hint", "rules", "run", "skip"}
		if q.kind.undoes {
			commands = slices.Insert(commands, 0, undo)
		}
		s.turn.Question = &View{Kind: q.kind.title + ": " + q.algorithm.Title, Setting: q.setting(), Position: position, Choices: choices,
			Commands: commands, Title: fmt.Sprintf("Question %d of %d, level %d of %d", s.asked, s.Count, q.level+1, levels)}
		if q.note != "" {
			s.turn.Question.Setting = slices.Insert(slices.Clone(q.setting()), 1, Block{Tone: render.Faint, Text: q.note})
		}
		if q.comeback {
			s.turn.Question.Title += ", like one that you missed"
		}
	}
}

func (c *course) score() string {
	text := "No answers"
	if answers := c.counts[right] + c.counts[wrong]; answers > 0 {
		text = fmt.Sprintf("%d of %d right", c.counts[right], answers)
	}
	if c.helped > 0 {
		text += fmt.Sprintf(", %d with help", c.helped)
	}
	if c.counts[skipped] > 0 {
		text += fmt.Sprintf("; %d skipped", c.counts[skipped])
	}
	return text + "."
}

// Next lists what a terminal prints after the reply. What still stands above is not repeated.
func (t Turn) Next() (blocks []Block) {
	q := t.Question
	if q == nil {
		return []Block{{Tone: render.Strong, Text: t.Score}}
	}
	if t.Settled || t.Reply == nil && !q.Moved { // the question is a fresh one
		blocks = append([]Block{{Tone: render.Strong, Text: q.Title + "\n" + q.Kind}}, q.Setting...)
	} else if !q.Moved {
		return nil
	}
	blocks = append(blocks, q.Position...)
	for _, c := range q.Choices {
		prompt := &blocks[len(blocks)-1]
		prompt.Rows = append(prompt.Rows, []string{c.Key + ")", c.Text})
	}
	return blocks
}
