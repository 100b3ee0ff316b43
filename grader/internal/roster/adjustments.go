package roster

import (
	"fmt"
	"strings"

	"coordlab/grader/internal/table"
	"coordlab/internal/lazy"
)

// An Adjustment is the instructor's own mark for one student's question, or a change to it.
type Adjustment struct {
	Student, Question string // as typed: compare them with Fold
	Score             Amount
	Reason            string
	// Where is "file:line", for the caller's errors: only it knows which
	// students and questions exist, and what each question is worth.
	Where string
}

// ReadAdjustments reads a CSV file with the columns student, question, score
// and, optionally, reason. A row whose score is blank is not marked yet and is
// left out, so a list of pending marks can be filled in bit by bit.
func ReadAdjustments(path string) ([]Adjustment, error) {
	t, err := table.Read(path, func(row table.Row) bool {
		return row.Column(studentHeadings...) >= 0 && row.Column("question") >= 0 && row.Column("score") >= 0
	}, "the columns student, question, score and reason")
	if err != nil {
		return nil, err
	}
	student, question := t.Column(studentHeadings...), t.Column("question")
	score, reason := t.Column("score"), t.Column("reason")
	var adjustments []Adjustment
	lines := map[[3]string]int{}
	for _, row := range t.Rows {
		if row.Cell(score) == "" {
			continue
		}
		a := Adjustment{Student: row.Cell(student), Question: row.Cell(question), Reason: row.Cell(reason),
			Where: fmt.Sprintf("%s:%d", path, row.Line)}
		a.Score, err = ReadAmount(row.Cell(score))
		mark := [3]string{Fold(a.Student), Fold(a.Question), fmt.Sprint(a.Score.IsChange())} // a mark, and then a change to it
		decimals := leadingNumber().FindString(a.Reason)                                     // a decimal comma splits a score in two
		switch {
		case a.Student == "" || a.Question == "":
			t.Problem(row, "a score needs both a student and a question, which may be \"total\"")
		case err != nil:
			t.Problem(row, "the score %v", err)
		case reason == score+1 && digits(strings.TrimLeft(row.Cell(score), "'+-−–")) && decimals != "":
			t.Problem(row, "is the score %[1]s.%[2]s? Write it with a point, or begin the reason with a word", row.Cell(score), decimals)
		case lines[mark] != 0:
			t.Problem(row, "%q already has a score for %q on line %d; keep one", a.Student, a.Question, lines[mark])
		}
		lines[mark] = row.Line
		adjustments = append(adjustments, a)
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	return adjustments, nil
}

var leadingNumber = lazy.Regexp(`^\d+\b`)

func digits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
