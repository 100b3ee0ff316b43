package lms

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"coordlab/grader/internal/roster"
	"coordlab/grader/internal/table"
)

// Canvas does not translate these headings. A course may split the name in two.
func isCanvasHeader(row table.Row) bool {
	return row.Column("Student", "LastName") >= 0 && row.Column("ID") >= 0
}

func (g *Gradebook) readCanvas(title, column string) {
	t := g.table
	name, firstName, id := t.Column("Student", "LastName"), t.Column("FirstName"), t.Column("ID")
	logins := []int{t.Column("SIS User ID"), t.Column("SIS Login ID")}
	var possible table.Row
	for _, row := range t.Rows {
		switch {
		case row.Cell(id) != "":
			who := roster.Identity{LMSID: row.Cell(id), Name: row.Cell(name) + " " + row.Cell(firstName)}
			who.Logins = []string{row.Cell(logins[0]), row.Cell(logins[1])}
			g.people = append(g.people, person{who, row})
		case row.Column("Points Possible") >= 0, row.Cell(name) != "" && len(g.people) == 0:
			possible = row
		}
	}
	g.chooseCanvasColumn(title, column)
	if t.Err() == nil {
		g.readMaximum(possible, g.grade)
	}
}

// canvasAssignment matches the heading of an assignment: "Title (123)".
var canvasAssignment = regexp.MustCompile(`(?s)^(.*?)\s*\((\d+)\)$`)

func (g *Gradebook) chooseCanvasColumn(title, column string) {
	wanted := cmp.Or(column, title)
	var all, fitting []int
	var headings []string
	for i, heading := range g.table.Header.Cells {
		m := canvasAssignment.FindStringSubmatch(heading)
		if m != nil {
			all, headings = append(all, i), append(headings, strconv.Quote(heading))
		}
		if wanted != "" && (strings.EqualFold(heading, wanted) || m != nil && (strings.EqualFold(m[1], wanted) || m[2] == wanted)) {
			fitting = append(fitting, i)
		}
	}
	switch {
	case len(fitting) == 1:
		g.grade = fitting[0]
	case column == "" && len(all) == 1 && !slices.ContainsFunc(g.people, func(p person) bool { return p.row.Cell(all[0]) != "" }):
		g.grade = all[0]
	case len(all) == 0:
		g.table.Problem(g.table.Header, "there is no assignment column; create the assignment in Canvas and export the gradebook again")
	default:
		g.table.Problem(g.table.Header, "%d columns are called %q; name the column to fill, one of %s",
			len(fitting), wanted, strings.Join(headings, ", "))
	}
}
