package lab

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/practice"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// PracticeOptions says what to practise.
type PracticeOptions struct {
	// Topic is an algorithm, a topic of the lessons or a problem. Empty means all of them.
	Topic string
	Seed  uint64
	Count int // of questions
	Style Style
}

// A Practice asks small questions, and says why each answer is right or wrong. It is for one goroutine
// at a time.
type Practice struct{ session *practice.Session }

// NewPractice checks the options. The error for an unknown topic lists the others.
func NewPractice(options PracticeOptions) (*Practice, error) {
	if options.Count < 1 || options.Count > practice.MaxQuestions {
		return nil, fmt.Errorf("a sitting has from 1 to %d questions, not %d", practice.MaxQuestions, options.Count)
	}
	algorithms, err := practised(options.Topic)
	if err != nil {
		return nil, err
	}
	return &Practice{practice.New(practice.Sitting{Catalogue: problems.Catalogue, Algorithms: algorithms,
		Seed: options.Seed, Count: options.Count, Style: render.Style(options.Style)})}, nil
}

// After gives what the student sees after typing these lines. It depends on them and the options
// alone, but is quickest if they continue those of the call before. Later releases may ask other questions.
func (p *Practice) After(ctx context.Context, lines []string) (PracticeTurn, error) {
	turn, err := p.session.After(ctx, lines)
	text := func(blocks []render.Block) string {
		var out strings.Builder
		_ = render.Blocks(&out, p.session.Style, blocks) // a Builder cannot fail
		return out.String()
	}
	return PracticeTurn{Reply: text(turn.Reply), Next: text(turn.Next()), Settled: turn.Settled, Over: turn.Question == nil, turn: turn}, err
}

// A PracticeTurn is what follows a line, laid out for a terminal.
type PracticeTurn struct {
	// Reply is about the line. Next is the question, if it is new or has moved on, or else the score.
	Reply, Next string
	// Settled says that Reply closes a question, and Over that no other follows.
	Settled, Over bool
	turn          practice.Turn
}

// MarshalJSON writes the turn for the web page to lay out. Its form may change between releases.
func (t PracticeTurn) MarshalJSON() ([]byte, error) { return json.Marshal(t.turn) }

// practised finds the algorithms that a name stands for.
func practised(name string) (found []*spec.Algorithm, err error) {
	all, wanted := problems.Catalogue.Algorithms, yamldoc.Fold(name)
	having := func(key func(*spec.Algorithm) string) []*spec.Algorithm {
		return slices.DeleteFunc(slices.Clone(all), func(a *spec.Algorithm) bool { return yamldoc.Fold(key(a)) != wanted })
	}
	if name == "" {
		return all, nil
	}
	if found = having(func(a *spec.Algorithm) string { return a.Name }); len(found) > 0 {
		return found, nil
	}
	var topics, taught []string
	for _, lesson := range Lessons() {
		if topics = append(topics, lesson.Topic()); yamldoc.Fold(lesson.Topic()) == wanted {
			root, _ := yamldoc.Parse(lesson.Name(), lesson.YAML()) // the lessons are tested
			algorithm, _ := root.Get("algorithm").Word()
			taught = append(taught, algorithm)
		}
	}
	if found = slices.DeleteFunc(slices.Clone(all), func(a *spec.Algorithm) bool { return !slices.Contains(taught, a.Name) }); len(found) > 0 {
		return found, nil
	}
	if found = having(func(a *spec.Algorithm) string { return a.Problem.Name }); len(found) > 0 {
		return found, nil
	}
	topics = slices.Compact(topics)
	fix := "the topics are " + strings.Join(topics, ", ") + ", and `coordlab explain` lists the algorithms"
	if near, found := problems.Catalogue.Near(name, slices.Concat(topics, problems.Catalogue.AlgorithmNames())); found {
		fix = near + "\n    " + fix
	}
	return nil, fmt.Errorf("no topic or algorithm is called %q\n    %s", name, fix)
}
