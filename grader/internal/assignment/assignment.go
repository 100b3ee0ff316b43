// Package assignment reads an assignment file, and draws each student's version of its questions.
package assignment

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"coordlab/internal/lazy"
	"coordlab/lab/yamldoc"
)

const (
	maxQuestions = 200
	maxPoints    = 1_000_000
)

// PublishedSecret is the secret of the assignments that come with coordlab.
const PublishedSecret = "change this secret before you hand out"

// Names that handouts and submissions use.
const (
	AnswersFile    = "answers.yaml"
	StudentKey     = "student"
	FingerprintKey = "fingerprint"
	// PublicFile is the student's copy of the assignment, which their check reads.
	PublicFile = "handout.yaml"
	// SolutionsFolder is beside the assignment, and is laid out like a submission.
	SolutionsFolder = "solutions"
)

// An Assignment is a checked assignment file.
type Assignment struct {
	Title, About, Secret string
	Questions            []*Question

	Dir string // the folder that its paths start from
	// Files lists the other files that marking needs, as the assignment names them.
	Files []string
}

// A Question has exactly one of Predict, Claim, Construct, Implement and Manual.
type Question struct {
	ID, Prompt string
	Points     float64
	Source     yamldoc.Node

	Predict   *Predict
	Claim     *Claim
	Construct *Construct
	Implement []*Implement // one for each language
	Manual    *Manual

	variation
}

// A Manual question is marked by the instructor.
type Manual struct {
	File string // empty if the answer is in answers.yaml
}

// A reader carries on after a mistake, so that all are reported at once.
type reader struct {
	*Assignment
	errs yamldoc.Errors
}

// Read reads an assignment and the files that it names. Its error lists every mistake.
func Read(path string) (*Assignment, error) {
	root, err := ReadDocument(path)
	if err != nil {
		return nil, err
	}
	if root.Get("algorithm").Exists() || root.Get("problem").Exists() || root.Kind() == yamldoc.Blank {
		return nil, root.Errorf("this is not an assignment").Fix("an assignment has a list of questions")
	}
	if version, err := root.Get("version").Int(1, maxPoints); err != nil {
		return nil, err
	} else if version > formatVersion {
		return nil, root.Get("version").Errorf("this assignment is in version %d of the format", version).
			Fix("this coordlab reads version %d: install a newer one", formatVersion)
	}
	r := &reader{Assignment: &Assignment{Dir: filepath.Dir(path)}}
	fields := r.fields(root, assignmentKeys)
	r.Title = cmp.Or(strings.Join(strings.Fields(r.text(fields["title"])), " "), "Assignment")
	r.About, r.Secret = r.text(fields["about"]), r.text(fields["secret"])
	r.readQuestions(fields["questions"])
	if err := r.errs.Err(); err != nil {
		return nil, err
	}
	return r.Assignment, nil
}

// Points is what all the questions are worth.
func (a *Assignment) Points() (total float64) {
	for _, q := range a.Questions {
		total += q.Points
	}
	return total
}

// HandedIn lists the files that a submission may hold.
func (a *Assignment) HandedIn() []string {
	names := []string{AnswersFile}
	for _, q := range a.Questions {
		names = append(names, q.Files()...)
	}
	return names
}

// Files lists the files in which the question may be answered, apart from answers.yaml.
func (q *Question) Files() (names []string) {
	switch {
	case q.Construct != nil:
		names = []string{q.ID + ".yaml", q.Construct.Output}
	case q.Claim != nil:
		names = []string{q.ID + ".yaml"}
	case q.Manual != nil:
		names = []string{q.Manual.File}
	}
	for _, language := range q.Implement {
		names = append(names, language.File)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// Program is the instructor's program that takes the algorithm's place, or nil.
func (q *Question) Program() *Program {
	switch {
	case q.Predict != nil:
		return q.Predict.Program
	case q.Construct != nil:
		return q.Construct.Program
	}
	return nil
}

// InAnswers reports whether the question is answered in answers.yaml alone.
func (q *Question) InAnswers() bool { return len(q.Files()) == 0 }

func (r *reader) readQuestions(n yamldoc.Node) {
	items := r.list(n, "question")
	if len(items) > maxQuestions {
		r.errs.Add(n.Errorf("this passes the limit of %d questions", maxQuestions))
		return
	}
	for _, item := range items {
		r.Questions = append(r.Questions, r.question(item))
	}
}

func (r *reader) question(n yamldoc.Node) *Question {
	fields := r.fields(n, questionKeys)
	q := &Question{ID: r.id(fields["id"]), Points: r.amount(fields["points"], 0), Prompt: r.text(fields["prompt"]), Source: n}
	kinds := slices.DeleteFunc([]string{"predict", "claim", "construct", "implement", "manual"},
		func(kind string) bool { return !fields[kind].Exists() })
	if len(kinds) != 1 {
		if n.Kind() == yamldoc.Map {
			r.errs.Add(n.Errorf("a question needs exactly one of predict, claim, construct, implement and manual"))
		}
		return q
	}
	switch body := fields[kinds[0]]; kinds[0] {
	case "predict":
		r.predict(q, body)
	case "claim":
		r.claim(q, body)
	case "construct":
		r.construct(q, body)
	case "implement":
		r.implement(q, body)
	default:
		q.Manual = &Manual{}
		if body.Kind() != yamldoc.Blank {
			q.Manual.File = r.fileName(r.fields(body, manualKeys)["file"])
		}
	}
	return q
}

var validID = lazy.Regexp(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,39}$`)

func (r *reader) id(n yamldoc.Node) string {
	id := r.word(n)
	same := func(other string) bool { return yamldoc.Fold(other) == yamldoc.Fold(id) }
	switch {
	case id == "":
	case !validID().MatchString(id):
		r.errs.Add(n.Errorf("%q cannot be a question's id", id).Fix("it names files: use up to 40 letters, digits, - and _"))
	case slices.ContainsFunc([]string{StudentKey, FingerprintKey, "answers", "handout"}, same):
		r.errs.Add(n.Errorf("%q is a reserved word", id).Fix("choose another id"))
	case slices.ContainsFunc(r.Questions, func(q *Question) bool { return same(q.ID) }):
		r.errs.Add(n.Errorf("two questions have the id %q", id).Fix("give each its own"))
	}
	return id
}
