package grader

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/mark"
	"coordlab/grader/internal/submission"
)

// A Finding is what a check has to say about one question.
type Finding struct {
	// Question is an id. It is empty for a finding about the whole.
	Question string
	OK       bool
	// Text is for a person, and its wording may change.
	Text string
}

// CheckFolder checks a student's own folder before they hand it in: that each prediction is
// answered and readable, and that scenarios and programs pass the visible checks. It says nothing
// of whether a prediction is right. Programs run unconfined.
func CheckFolder(ctx context.Context, folder string) ([]Finding, error) {
	path := filepath.Join(folder, assignment.PublicFile)
	if !exists(path) {
		return nil, fmt.Errorf("%s does not exist\n    check the folder that you were handed, or name an assignment's file", path)
	}
	a, err := assignment.Read(path)
	if err != nil {
		return nil, err
	}
	tasks, err := a.Tasks("")
	if err != nil {
		return nil, err
	}
	files, err := submission.Load(folder)
	if err != nil {
		return []Finding{{Text: "this folder would be refused: " + mark.Printable(err.Error())}}, nil
	}
	marker := &mark.Marker{Assignment: a, Rehearse: true, Unconfined: true}
	defer marker.Close()
	sheet, err := marker.Submission(ctx, tasks, files, mark.Owners{})
	if err != nil {
		return nil, err
	}
	var findings []Finding
	if len(sheet.Remarks) > 0 {
		findings = append(findings, Finding{Text: strings.Join(sheet.Remarks, "\n")})
	}
	for i, m := range sheet.Marks {
		findings = append(findings, Finding{Question: tasks[i].ID, OK: m.Passed(), Text: m.Feedback})
	}
	return findings, nil
}
