package grader

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/mark"
	"coordlab/grader/internal/roster"
)

const adjustmentsFile = "adjustments.csv"

// adjustments are the instructor's own marks, by folded student and question.
type adjustments map[[2]string]roster.Adjustment

func adjustmentKey(student, question string) [2]string {
	return [2]string{roster.Fold(student), roster.Fold(question)}
}

// findAdjustments fills in the path of the adjustments, if there are any.
func (g *grading) findAdjustments() error {
	if g.Adjustments != "" {
		return nil
	}
	for _, dir := range []string{g.assignment.Dir, g.Out} {
		path := filepath.Join(dir, adjustmentsFile)
		if dir == "" || !exists(path) {
			continue
		}
		if g.Adjustments != "" {
			return fmt.Errorf("both %s and %s exist\n    keep one, or choose with --adjustments", g.Adjustments, path)
		}
		if g.Adjustments = path; dir == g.assignment.Dir { // where another assignment may lie too
			g.notices = append(g.notices, adjustmentsFile+" beside the assignment is applied")
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (g *grading) readAdjustments(entries []entry) (adjustments, error) {
	if err := g.findAdjustments(); err != nil || g.Adjustments == "" {
		return nil, err
	}
	rows, err := roster.ReadAdjustments(g.Adjustments)
	if err != nil {
		return nil, err
	}
	known := map[string]bool{}
	for _, e := range entries {
		for _, s := range e.students {
			known[roster.Fold(s.ID)] = true
		}
	}
	all := adjustments{}
	var errs []error
	for _, a := range rows {
		i := slices.IndexFunc(g.assignment.Questions, func(q *assignment.Question) bool { return strings.EqualFold(q.ID, a.Question) })
		switch {
		case !known[roster.Fold(a.Student)]:
			errs = append(errs, fmt.Errorf("%s: no submission or row of the roster is for the student %q", a.Where, a.Student))
		case i < 0:
			errs = append(errs, fmt.Errorf("%s: no question has the id %q", a.Where, a.Question))
		case a.Score < 0 || a.Score > g.assignment.Questions[i].Points:
			errs = append(errs, fmt.Errorf("%s: the score for %s must be from 0 to %s", a.Where, a.Question,
				mark.Number(g.assignment.Questions[i].Points)))
		}
		all[adjustmentKey(a.Student, a.Question)] = a
	}
	return all, errors.Join(errs...)
}

// apply gives a student their own adjustments, and otherwise those of another member of their group.
func (all adjustments) apply(s *Student, group []roster.Student) {
	for i := range s.Questions {
		q := &s.Questions[i]
		a, found := all[adjustmentKey(s.ID, q.ID)]
		for j := 0; !found && j < len(group); j++ {
			a, found = all[adjustmentKey(group[j].ID, q.ID)]
		}
		if !found {
			continue
		}
		note := strings.TrimSuffix("Your instructor set this mark: "+mark.Printable(a.Reason), ": ")
		if !q.Pending {
			note += "\n" + q.Feedback
		}
		q.Score, q.Feedback, q.Adjusted, q.Pending, q.Notice = mark.Round(a.Score), note, true, false, ""
	}
}
