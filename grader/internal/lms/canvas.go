package lms

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"coordlab/grader/internal/table"
	"coordlab/internal/lazy"
)

// Canvas does not translate these headings. A course may split the name in two.
func isCanvasHeader(row table.Row) bool {
	return row.Column("Student", "LastName") >= 0 && row.Column("ID") >= 0
}

func (g *Gradebook) readCanvas() {
	t := g.table
	name, firstName, id := t.Column("Student", "LastName"), t.Column("FirstName"), t.Column("ID")
	login, number := t.Column("SIS Login ID"), t.Column("SIS User ID")
	for _, row := range t.Rows {
		switch {
		case row.Cell(id) != "":
			p := person{row: row}
			p.LMSID, p.Name = row.Cell(id), strings.TrimSpace(row.Cell(name)+" "+row.Cell(firstName))
			p.Logins = []string{row.Cell(login), row.Cell(number)}
			p.isTestStudent = row.Cell(number) == "" && (p.Name == "Student, Test" || p.Name == "Student Test")
			g.people = append(g.people, p)
		case row.Column("Points Possible") >= 0, row.Cell(name) != "" && len(g.people) == 0:
			g.possible = row
		}
	}
}

// canvasIdentity are the columns that say who is who, in the order that Canvas's import needs.
var canvasIdentity = []string{"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"}

// canvasImport has only our column, and only the rows that we filled. Canvas takes every cell of
// an import for a mark, even an empty one, so the rest of an old export would undo newer marks.
func (g *Gradebook) canvasImport(marks map[int]float64) ([]byte, error) {
	var columns []int
	var header []string
	for _, heading := range canvasIdentity {
		if i := g.table.Header.Column(heading); i >= 0 || heading == "Section" {
			columns, header = append(columns, i), append(header, heading)
		}
	}
	rows := [][]string{append(header, g.table.Header.Cell(g.grade))}
	if g.maximum > 0 {
		possible := make([]string, len(header))
		possible[0] = "Points Possible"
		rows = append(rows, append(possible, format(g.maximum)))
	}
	for _, p := range g.people {
		if mark, filled := marks[p.row.Line]; filled {
			var row []string
			for _, column := range columns {
				row = append(row, p.row.Cell(column))
			}
			rows = append(rows, append(row, format(mark)))
		}
	}
	var file bytes.Buffer
	err := table.Write(&file, rows)
	return file.Bytes(), err
}

// canvasAssignment matches the heading of an assignment: "Title (123)".
var canvasAssignment = lazy.Regexp(`(?s)^(.*?)\s*\((\d+)\)$`)

func (g *Gradebook) chooseCanvasColumn(title, column string) {
	wanted := cmp.Or(column, title)
	var all, fitting []int
	var headings []string
	for i, heading := range g.table.Header.Cells {
		m := canvasAssignment().FindStringSubmatch(heading)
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
	if g.table.Err() == nil {
		g.readMaximum(g.possible, g.possible.Cell(g.grade))
	}
}
