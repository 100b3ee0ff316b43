package lms

import (
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"coordlab/grader/internal/roster"
	"coordlab/grader/internal/table"
	"coordlab/internal/lazy"
)

// A Gradebook is a CSV file exported from Canvas (Grades, Export) or Moodle
// (the assignment's grading worksheet).
type Gradebook struct {
	table    *table.Table
	people   []person
	rows     map[string]table.Row // by LMSID
	grade    int                  // the column to fill
	comments int                  // Moodle's column of feedback, or -1
	maximum  float64              // what the service thinks the work is out of, or 0

	moodle   *worksheet // nil for Canvas
	possible table.Row  // Canvas's row of points
}

type person struct {
	roster.Listing
	row           table.Row
	isTestStudent bool // whom Canvas adds for the instructor's Student View
}

// ReadGradebook reads an export and finds the column to fill. Call it before
// grading, so that a wrong file is refused at once.
//
// Column is the instructor's choice of heading, and may be "". Then a Canvas
// column is found by the assignment's title, or by being the only one and empty.
func ReadGradebook(path, title, column string) (*Gradebook, error) {
	g, err := readExport(path)
	switch {
	case err != nil:
		return nil, err
	case g.table.Err() != nil:
	case g.moodle != nil:
		g.chooseMoodleColumn(column)
	default:
		g.chooseCanvasColumn(title, column)
	}
	if err := g.table.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// readExport reads who is in an export, and leaves what is wrong with its rows in the table.
func readExport(path string) (*Gradebook, error) {
	t, err := table.Read(path, func(row table.Row) bool { return isCanvasHeader(row) || isMoodleHeader(row) },
		"the columns of a Canvas gradebook (Student, ID, ...) or a Moodle grading worksheet (Identifier, Grade, ...)")
	if err != nil {
		return nil, err
	}
	g := &Gradebook{table: t, comments: -1, rows: map[string]table.Row{}}
	if isCanvasHeader(t.Header) {
		g.readCanvas()
	} else {
		g.readMoodle()
	}
	for _, p := range g.people {
		g.rows[p.LMSID] = p.row
	}
	return g, nil
}

// readMaximum accepts an empty cell: the row or column may have been removed.
func (g *Gradebook) readMaximum(row table.Row, cell string) {
	var err error
	if g.maximum, err = table.Number(cell); err != nil && cell != "" {
		g.table.Problem(row, "what the assignment is out of is unclear: %v", err)
	}
}

// People returns who is in the gradebook. Give them to Roster.Link before
// opening the submissions, and the roster needs no lms_id.
func (g *Gradebook) People() []roster.Listing {
	people := make([]roster.Listing, len(g.people))
	for i, p := range g.people {
		people[i] = p.Listing
	}
	return people
}

// Filled is a gradebook with our marks in it.
type Filled struct {
	// Copy is the export, with every other byte as it was.
	Copy []byte
	// CanvasImport has nothing but our marks. It is nil for Moodle.
	CanvasImport []byte
	// Notes tell the instructor what was not filled in, or was scaled. They quote users' text.
	Notes []string
}

// Fill puts each result's total in its student's row. Rows without a result, with a pending mark or
// marked as excused stay as they are. If the gradebook is out of another number of points, marks
// are scaled to it. Class is the roster, if there is one. Call Fill once.
func (g *Gradebook) Fill(results []Result, class []roster.Student) (filled Filled, err error) {
	rows, notes := g.match(results, class)
	if len(rows) == 0 && len(results) > 0 {
		return filled, fmt.Errorf("%s: none of the students is in this gradebook; the roster needs an lms_id, email or name that it has%s",
			g.table.File, strings.Join(slices.Insert(notes[:min(len(notes), 3)], 0, ""), "\n    "))
	}
	notes = slices.Insert(notes, 0, fmt.Sprintf("the marks are in the column %q", g.table.Header.Cell(g.grade)))
	var absent, pending, excused, locked []string
	decimalMark, changeable := g.decimalMark(), g.table.Header.Column("Grade can be changed")
	marks := map[int]float64{} // by line
	for _, r := range results {
		id, total := r.Student.ID, r.total()
		row, ok := rows[id]
		switch {
		case !ok:
			absent = append(absent, id)
		case strings.EqualFold(row.Cell(g.grade), "EX"):
			excused = append(excused, id)
		case total.Pending:
			pending = append(pending, id)
		default:
			marks[row.Line] = total.Score * g.scale(total)
			g.table.Set(row, g.grade, strings.Replace(format(marks[row.Line]), ".", decimalMark, 1))
			g.comment(row, r)
			if strings.EqualFold(row.Cell(changeable), "No") {
				locked = append(locked, id)
			}
		}
	}
	if len(results) > 0 {
		notes = append(notes, g.scaleNotes(results[0].total())...)
	}
	notes = note(notes, "not in the gradebook", absent)
	notes = note(notes, "not filled in, since a mark is pending", pending)
	notes = note(notes, "left as excused", excused)
	filled.Notes = note(notes, "Moodle will skip these, whose grade is locked or overridden", locked)
	if g.moodle == nil {
		if filled.CanvasImport, err = g.canvasImport(marks); err != nil {
			return filled, err
		}
	}
	filled.Copy, err = g.table.Bytes()
	return filled, err
}

func (g *Gradebook) scaleNotes(total Question) []string {
	switch {
	case g.maximum == 0:
		return []string{fmt.Sprintf("it does not say what the work is out of, so the marks are out of %s", format(total.Points))}
	case g.scale(total) != 1:
		return []string{fmt.Sprintf("marks are scaled from the assignment's %s points to the gradebook's %s", format(total.Points), format(g.maximum))}
	}
	return nil
}

// everyone includes those without a result, so that their rows are not taken for a namesake's.
func everyone(results []Result, class []roster.Student) (all *roster.Roster, marked map[string]bool) {
	var students []roster.Student
	marked = map[string]bool{}
	for _, r := range results {
		students, marked[roster.Fold(r.Student.ID)] = append(students, r.Student), true
	}
	for _, s := range class {
		if !marked[roster.Fold(s.ID)] {
			students = append(students, s)
		}
	}
	for i := range students {
		students[i].Group = "" // a row is always one person's
	}
	return roster.New(students), marked
}

// match returns the row of each student who has a result and exactly one row.
func (g *Gradebook) match(results []Result, class []roster.Student) (rows map[string]table.Row, notes []string) {
	all, marked := everyone(results, class)
	rows = map[string]table.Row{}
	var twice []string
	for _, p := range g.people {
		s, err := all.Identify(p.Identity)
		if err != nil {
			if !errors.Is(err, roster.ErrUnknown) {
				notes = append(notes, fmt.Sprintf("%s:%d is not filled in: %v", g.table.File, p.row.Line, err))
			}
			continue
		}
		if !marked[roster.Fold(s.ID)] {
			continue
		}
		if g.moodle != nil && s.ID == s.LMSID && s.Name != "" && !p.GoesBy(s.Name) {
			notes = append(notes, fmt.Sprintf("%s:%d is not filled in: its number is that of %q in the download; for groups, add --roster",
				g.table.File, p.row.Line, s.Name))
			continue
		}
		if other, ok := rows[s.ID]; ok {
			twice = append(twice, s.ID)
			notes = append(notes, fmt.Sprintf("lines %d and %d both fit %q, so neither is filled in; give that student an lms_id", other.Line, p.row.Line, s.ID))
		}
		rows[s.ID] = p.row
	}
	for _, id := range twice {
		delete(rows, id)
	}
	return rows, notes
}

func (g *Gradebook) scale(total Question) float64 {
	if g.maximum == 0 || total.Points == 0 || round(g.maximum) == round(total.Points) {
		return 1
	}
	return g.maximum / total.Points
}

var commaDecimal = lazy.Regexp(`^\d+,\d\d?$`)

// decimalMark follows the numbers that the file already has.
func (g *Gradebook) decimalMark() string {
	if g.moodle != nil {
		if maximum := g.people[0].row.Cell(g.moodle.maximum); moodleNumber().MatchString(maximum) && strings.Contains(maximum, ",") {
			return ","
		}
	}
	for _, row := range g.table.Rows {
		if slices.ContainsFunc(row.Cells[min(g.grade, len(row.Cells)):], commaDecimal().MatchString) {
			return ","
		}
	}
	return "."
}

// commentPrefix tells our comments, which a regrade replaces, from a person's.
const commentPrefix = "Marks by question: "

func (g *Gradebook) comment(row table.Row, r Result) {
	if old := row.Cell(g.comments); g.comments < 0 || old != "" && !strings.HasPrefix(old, commentPrefix) {
		return
	}
	marks := make([]string, len(r.Questions))
	for i, q := range r.Questions {
		marks[i] = q.ID + ": " + q.outOf()
	}
	if r.Adjustment != 0 {
		marks = append(marks, "change to the total: "+format(r.Adjustment))
	}
	// Moodle shows the cell as HTML.
	g.table.Set(row, g.comments, html.EscapeString(commentPrefix+strings.Join(marks, ", ")))
}

func note(notes []string, what string, students []string) []string {
	const shown = 10
	if len(students) == 0 {
		return notes
	}
	if len(students) > shown {
		students = append(students[:shown:shown], fmt.Sprintf("and %d more", len(students)-shown))
	}
	return append(notes, what+": "+strings.Join(students, ", "))
}
