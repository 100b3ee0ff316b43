package grader

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/mark"
	"coordlab/grader/internal/proof"
	"coordlab/grader/internal/roster"
)

// CheckOptions changes how an assignment is checked.
type CheckOptions struct {
	// Roster is the path of the class whose variants to try. The default is 100 made-up students.
	Roster string
	// Unconfined is as in Options. The solutions otherwise run as students' programs will.
	Unconfined bool
}

const trialStudents = 100

// CheckAssignment checks an assignment before it goes out: that every variant can be answered, that
// the files in the folder "solutions" beside it earn full marks, and that an empty submission earns
// none. A mistake that would stop Grade is an error.
func CheckAssignment(ctx context.Context, path string, options CheckOptions) ([]Finding, error) {
	a, err := assignment.Read(path)
	if err != nil {
		return nil, err
	}
	class, err := trialClass(options.Roster)
	if err != nil {
		return nil, err
	}
	tasks := make([][]*assignment.Task, len(class))
	if err := inParallel(ctx, len(class), nil, func(i int) (err error) {
		tasks[i], err = a.Tasks(class[i].VariantKey())
		return err
	}); err != nil {
		return nil, err
	}
	marker := &mark.Marker{Assignment: a, ShowHidden: true, Unconfined: options.Unconfined, Private: []string{filepath.Dir(path)}}
	defer marker.Close()
	var findings []Finding
	for _, warning := range secretWarnings(a) {
		findings = append(findings, Finding{OK: true, Text: warning})
	}
	for i, q := range a.Questions {
		p := proof.New(marker, q)
		for j, s := range class {
			p.Add(s.ID, tasks[j][i])
		}
		problems, notes, err := p.Run(ctx)
		if err != nil {
			return nil, err
		}
		findings = append(findings, Finding{Question: q.ID, OK: problems == nil, Text: strings.Join(append(problems, notes...), "\n")})
	}
	return findings, nil
}

func trialClass(rosterPath string) ([]roster.Student, error) {
	if rosterPath != "" {
		class, err := roster.Read(rosterPath)
		return class.Students(), err
	}
	class := make([]roster.Student, trialStudents)
	for i := range class {
		class[i].ID = fmt.Sprintf("s%02d", i+1)
	}
	return class, nil
}
