package lms

import (
	"cmp"
	"slices"
	"strings"

	"coordlab/grader/internal/roster"
	"coordlab/grader/internal/table"
	"coordlab/internal/lazy"
)

// A worksheet says where Moodle's columns are; one that is not there is -1. Moodle translates its
// headings but keeps their order: identifier, name and the site's own fields unless marking is
// anonymous, status, group if there are groups, marker if one is allocated, grade, maximum grade.
type worksheet struct {
	id, name, grade, maximum int
	logins                   []int
	groups                   []int // those that may be the group's
	translated               bool
}

// moodleColumns is how many columns even a blind-marked worksheet has.
const moodleColumns = 6

func isMoodleHeader(row table.Row) bool {
	filled := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
	return row.Column("Identifier") >= 0 && len(filled) > 1 || len(filled) >= moodleColumns
}

// participant matches "Participant 12" in any language.
var participant = lazy.Regexp(`^(\D+?)(\d+)$`)

func (g *Gradebook) readMoodle() {
	t := g.table
	w := &worksheet{id: max(t.Column("Identifier"), 0), translated: t.Column("Identifier") < 0, maximum: -1}
	g.moodle = w
	for _, row := range t.Rows {
		if row.Cell(w.id) == "" {
			continue
		}
		m := participant().FindStringSubmatch(row.Cell(w.id))
		if m == nil {
			t.Problem(row, `%q is not like "Participant 12"; use a Canvas gradebook export, or the grading worksheet of a Moodle assignment`, row.Cell(w.id))
			return
		}
		g.people = append(g.people, person{Listing: roster.Listing{Identity: roster.Identity{LMSID: m[2]}, Anonymous: m[1]}, row: row})
	}
	if len(g.people) == 0 {
		t.Problem(t.Header, "there are no participants below the header")
		return
	}
	g.findMoodleColumns()
	email := t.Column("Email address")
	for i := range g.people {
		p := &g.people[i]
		p.Name, p.Logins = p.row.Cell(w.name), []string{cmp.Or(p.row.Cell(email), address(p.row))}
		for _, column := range w.logins {
			p.Logins = append(p.Logins, p.row.Cell(column))
		}
		for _, column := range w.groups {
			p.Groups = append(p.Groups, p.row.Cell(column))
		}
	}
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

func (g *Gradebook) findMoodleColumns() {
	t, w := g.table, g.moodle
	if w.maximum = t.Column("Maximum grade"); w.maximum < 0 {
		w.maximum = g.maximumColumn()
	}
	if w.grade = t.Column("Grade"); w.grade < 0 {
		w.grade = max(w.maximum-1, -1)
	}
	w.name, w.logins = t.Column("Full name"), []int{t.Header.Column("Username"), t.Header.Column("ID number")}
	if group := t.Column("Group"); group >= 0 {
		w.groups = []int{group}
	}
	if !w.translated {
		return
	}
	const blindGrade = 2
	if w.grade != blindGrade {
		w.name = 1
	}
	for column := 2; column < w.grade; column++ {
		if column < w.grade-1 && g.isDistinct(column) {
			w.logins = append(w.logins, column)
		}
		if column >= w.grade-2 && g.every(column-1, couldBeStatus) {
			w.groups = append(w.groups, column)
		}
	}
}

func (g *Gradebook) every(column int, fits func(cell string) bool) bool {
	return !slices.ContainsFunc(g.people, func(p person) bool { return !fits(p.row.Cell(column)) })
}

// isDistinct reports whether a column could tell people apart, as a department does not.
func (g *Gradebook) isDistinct(column int) bool {
	seen := map[string]bool{}
	return g.every(column, func(cell string) bool {
		again := seen[cell]
		seen[cell] = cell != ""
		return !again
	})
}

func couldBeStatus(cell string) bool {
	return cell != "" && !strings.Contains(cell, "@") && !moodleNumber().MatchString(cell)
}

// moodleNumber has the course's number of decimals, from 0 to 5, and never a mark for thousands.
var moodleNumber = lazy.Regexp(`^\d+([.,]\d{1,5})?$`)

// maximumColumn finds the maximum grade under a translated heading: the last column with the same
// number in every row, after a column of grades.
func (g *Gradebook) maximumColumn() int {
	for i, first := range slices.Backward(g.people[0].row.Cells) {
		if i > 1 && moodleNumber().MatchString(first) && g.every(i, func(cell string) bool { return cell == first }) &&
			g.every(i-1, func(cell string) bool { return cell == "" || cell == "-" || moodleNumber().MatchString(cell) }) {
			return i
		}
	}
	return -1
}

func (g *Gradebook) chooseMoodleColumn(column string) {
	t, w := g.table, g.moodle
	g.grade, g.comments = w.grade, t.Column("Feedback comments")
	if column != "" {
		g.grade = t.Column(column)
	}
	switch {
	case t.Column("Scale") >= 0:
		t.Problem(t.Header, `this assignment is graded on a scale; in Moodle, set its grade type to "Point"`)
	case g.grade < 0 || g.grade == g.comments:
		t.Problem(t.Header, "cannot tell which column holds the grade; name the column to fill, one of %q", t.Header.Cells)
	}
	row := g.people[0].row
	maximum := row.Cell(w.maximum)
	if moodleNumber().MatchString(maximum) {
		maximum = strings.Replace(maximum, ",", ".", 1)
	}
	g.readMaximum(row, maximum)
}
