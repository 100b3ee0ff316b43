package lms

import (
	"regexp"
	"slices"
	"strings"

	"coordlab/grader/internal/roster"
	"coordlab/grader/internal/table"
)

// moodleColumns is how many columns even a blind-marked worksheet has.
const moodleColumns = 6

// Moodle translates its headings, so any row that is wide enough may be them.
func isMoodleHeader(row table.Row) bool {
	filled := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
	return row.Column("Identifier") >= 0 && len(filled) > 1 || len(filled) >= moodleColumns
}

// participant matches "Participant 12" in any language.
var participant = regexp.MustCompile(`^\D+?(\d+)$`)

func (g *Gradebook) readMoodle(column string) {
	t := g.table
	id, name := t.Column("Identifier"), t.Column("Full name")
	if id < 0 {
		id, name = 0, 1
	}
	for _, row := range t.Rows {
		if row.Cell(id) == "" {
			continue
		}
		m := participant.FindStringSubmatch(row.Cell(id))
		if m == nil {
			t.Problem(row, `%q is not like "Participant 12"; use a Canvas gradebook export, or the grading worksheet of a Moodle assignment`, row.Cell(id))
			return
		}
		who := roster.Identity{LMSID: m[1], Name: row.Cell(name)}
		who.Logins = []string{row.Cell(t.Header.Column("ID number")), row.Cell(t.Header.Column("Username")), address(row)}
		g.people = append(g.people, person{who, row})
	}
	if len(g.people) == 0 {
		t.Problem(t.Header, "there are no participants below the header")
		return
	}
	g.chooseMoodleColumn(column)
}

// address returns the row's first email address. The columns that say who
// someone is come before any that a student can write in.
func address(row table.Row) string {
	for _, cell := range row.Cells[:min(len(row.Cells), moodleColumns)] {
		if strings.Contains(cell, "@") && !strings.Contains(cell, " ") {
			return cell
		}
	}
	return ""
}

func (g *Gradebook) chooseMoodleColumn(column string) {
	t := g.table
	maximum := t.Column("Maximum grade")
	if maximum < 0 {
		maximum = g.constantColumn()
	}
	g.grade, g.comments = t.Column("Grade"), t.Column("Feedback comments")
	if column != "" {
		g.grade = t.Column(column)
	} else if g.grade < 0 {
		g.grade = maximum - 1
	}
	switch {
	case t.Column("Scale") >= 0:
		t.Problem(t.Header, `this assignment is graded on a scale; in Moodle, set its grade type to "Point"`)
	case g.grade < 0 || g.grade == g.comments:
		t.Problem(t.Header, "cannot tell which column holds the grade; name the column to fill, one of %q", t.Header.Cells)
	}
	g.readMaximum(g.people[0].row, maximum)
}

var twoDecimals = regexp.MustCompile(`^\d+[.,]\d\d$`)

// constantColumn finds the maximum grade under a translated heading: the last
// column with the same decimal number in every row. The grade is just before it.
func (g *Gradebook) constantColumn() int {
	for i, cell := range slices.Backward(g.people[0].row.Cells) {
		if twoDecimals.MatchString(cell) && !slices.ContainsFunc(g.people, func(p person) bool { return p.row.Cell(i) != cell }) {
			return i
		}
	}
	return -1
}
