// Package roster reads who is in the class and the instructor's adjustments,
// and links the identities that services use to students.
//
// The lookups accept a nil *Roster, which has nobody in it.
package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"coordlab/grader/internal/table"
	"coordlab/internal/lazy"
)

// A Student is one row of the roster. Only ID is always set. It is the
// instructor's text: pass it through output.Name before it becomes a path.
type Student struct {
	ID, Name, Email, LMSID, Group, Variant string
}

// VariantKey is what the student's variants are drawn by: Variant, else Group,
// else ID, in lower case so that a folder S01 and a row s01 agree.
func (s Student) VariantKey() string { return Fold(cmp.Or(s.Variant, s.Group, s.ID)) }

// Fold returns the form in which ids, groups and addresses are compared.
func Fold(s string) string { return strings.ToLower(norm.NFC.String(strings.TrimSpace(s))) }

// A Roster is a class.
type Roster struct {
	students []Student
	index    map[entry][]int
	aliases  map[string][]string // other logins, by ID
	listed   map[string]Listing  // the rows of a linked gradebook, by number
	given    bool
}

// New returns a roster of the students, which it does not check.
func New(students []Student) *Roster { return (&Roster{given: true}).with(students) }

// Given reports whether the instructor gave a class list. If not, anyone may be a student.
func (r *Roster) Given() bool { return r != nil && r.given }

// with returns a roster that differs from this one only in its students.
func (r *Roster) with(students []Student) *Roster {
	old := cmp.Or(r, &Roster{})
	r = &Roster{students: slices.Clone(students), index: map[entry][]int{}, aliases: old.aliases, listed: old.listed, given: old.given}
	slices.SortStableFunc(r.students, func(a, b Student) int { return strings.Compare(a.ID, b.ID) })
	for i, s := range r.students {
		for _, e := range entriesOf(s, r.aliases[s.ID]) {
			if e.value != "" && !slices.Contains(r.index[e], i) {
				r.index[e] = append(r.index[e], i)
			}
		}
	}
	return r
}

// Students returns everyone, sorted by ID.
func (r *Roster) Students() []Student {
	if r == nil {
		return nil
	}
	return slices.Clone(r.students)
}

// Find returns the student with this ID, in any letter case.
func (r *Roster) Find(id string) (Student, bool) {
	if found := r.lookup(byID, Fold(id)); len(found) > 0 {
		return found[0], true
	}
	return Student{}, false
}

// Members returns those who share s's mark, sorted by ID: its group, or s alone.
func (r *Roster) Members(s Student) []Student {
	if group := r.lookup(byGroup, Fold(s.Group)); len(group) > 0 {
		return group
	}
	return []Student{s}
}

// studentHeadings name the column of ids, in the roster and in adjustments.
var studentHeadings = []string{"student", "student id"}

// idColumn also knows the roster that GitHub Classroom exports.
func idColumn(header table.Row) int {
	if header.Column(studentHeadings...) < 0 && header.Column("github_username") >= 0 {
		return header.Column("identifier")
	}
	return header.Column(studentHeadings...)
}

// Read reads a CSV file with the column student and, optionally, name, email,
// lms_id, github, group and variant. Other columns are ignored. The error lists
// the file's mistakes, each with its line.
func Read(path string) (*Roster, error) {
	t, err := table.Read(path, func(row table.Row) bool { return idColumn(row) >= 0 },
		`a column "student" (name, email, lms_id, group and variant are optional), or those of an export from Canvas or Moodle`)
	if err != nil {
		return nil, err
	}
	id, name := t.Column(t.Header.Cell(idColumn(t.Header))), t.Column("name", "full name")
	email, lmsID, github := t.Column("email", "email address"), t.Column("lms_id"), t.Header.Column("github", "github_username")
	group, variant := t.Column("group", "team"), t.Column("variant")
	if t.Header.Column(studentHeadings...) < 0 {
		group = t.Column("group_name")
	}
	var rows []Row
	for _, row := range t.Rows {
		s := Student{row.Cell(id), row.Cell(name), row.Cell(email), row.Cell(lmsID), row.Cell(group), row.Cell(variant)}
		rows = append(rows, Row{s, row, []string{row.Cell(github)}})
	}
	return FromRows(t, rows)
}

// A Row is a student, where they stand in a table, and the other logins that they go by.
type Row struct {
	Student Student
	Row     table.Row
	Aliases []string
}

// FromRows checks the rows of a table and makes a roster of them.
func FromRows(t *table.Table, rows []Row) (*Roster, error) {
	check := checker{t, map[entry]int{}, map[string]Student{}}
	empty := &Roster{given: true, aliases: map[string][]string{}}
	var students []Student
	for _, row := range rows {
		check.student(row.Row, row.Student)
		students, empty.aliases[row.Student.ID] = append(students, row.Student), row.Aliases
	}
	if len(students) == 0 {
		t.Problem(t.Header, "there are no students below the header")
	}
	r := empty.with(students)
	for i, s := range students {
		// A folder of that name could be the student's or the group's.
		if other, ok := r.Find(s.Group); ok && Fold(other.Group) != Fold(s.Group) {
			t.Problem(rows[i].Row, "the group %q is named like a student who is not in it; rename it, as in %q", s.Group, "group "+s.Group)
		}
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	return r, nil
}

// rounded matches what a spreadsheet makes of a long number.
var rounded = lazy.Regexp(`^\d([.,]\d+)?[eE]\+\d+$`)

type checker struct {
	table  *table.Table
	lines  map[entry]int
	groups map[string]Student // the first member of each
}

func (c checker) student(row table.Row, s Student) {
	switch {
	case s.ID == "":
		c.table.Problem(row, `the "student" cell is empty; fill it in or remove the row`)
	case strings.ContainsFunc(s.ID, unicode.IsControl):
		c.table.Problem(row, "the student %q contains a line break or another control character", s.ID)
	}
	for _, e := range []entry{{byID, Fold(s.ID)}, {byLMSID, lmsKey(s.LMSID)}, {byEmail, Fold(s.Email)}} {
		if line, seen := c.lines[e]; seen && e.value != "" {
			c.table.Problem(row, "the %s %q is also on line %d; each student needs their own", e.field, e.value, line)
		}
		c.lines[e] = row.Line
		if rounded().MatchString(e.value) {
			c.table.Problem(row, "a spreadsheet has rounded the %s to %s; format the column as text and enter it again", e.field, e.value)
		}
	}
	if s.Group != "" && slices.Contains([]string{"", "none", "na", "nogroup", "nogroups"}, squash(s.Group)) {
		c.table.Problem(row, "all who have the group %q would share one mark; for a student who works alone, leave the cell empty", s.Group)
	}
	first, seen := c.groups[Fold(s.Group)]
	if !seen {
		c.groups[Fold(s.Group)] = s
	} else if s.Group != "" && first.VariantKey() != s.VariantKey() {
		c.table.Problem(row, "%q and %q share the work of group %q, so they need the same variant", first.ID, s.ID, s.Group)
	}
}
