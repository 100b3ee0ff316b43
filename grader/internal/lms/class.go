package lms

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"coordlab/grader/internal/roster"
	"coordlab/grader/internal/table"
)

// ReadClass reads the class list: the instructor's own roster, a Canvas export or a Moodle
// worksheet. If it is one of the last two, export is that file, with no column chosen to fill.
func ReadClass(path string) (class *roster.Roster, export *Gradebook, err error) {
	class, err = roster.Read(path)
	export, exportErr := readExport(path)
	switch {
	case exportErr != nil, !export.isGenuine(), export.moodle != nil && !errors.Is(err, table.ErrNoHeader):
		return class, nil, err
	case export.table.Err() != nil:
		return nil, nil, export.table.Err()
	}
	class, err = export.roster()
	return class.Link(export.People()), export, err
}

// isGenuine tells an export from a roster of the instructor's that has a few of the same headings.
func (g *Gradebook) isGenuine() bool {
	header := g.table.Header
	if g.moodle != nil {
		return len(g.people) > 0 && (header.Column("Identifier") >= 0 || g.moodle.maximum >= 0)
	}
	return header.Column("SIS User ID", "SIS Login ID") >= 0 || g.possible.Line > 0 || slices.ContainsFunc(header.Cells, canvasAssignment().MatchString)
}

// roster makes the first login of each their id. The others serve as well, so that it matters
// little which of them the folders or the handouts were named by.
func (g *Gradebook) roster() (*roster.Roster, error) {
	t := g.table
	group, variant := -1, t.Column("variant")
	if g.moodle == nil { // Moodle's own groups come with its download
		group = t.Column("group", "team")
	}
	var rows []roster.Row
	for _, p := range g.people {
		if p.isTestStudent {
			continue
		}
		s := roster.Student{ID: cmp.Or(cmp.Or(p.Logins...), p.LMSID), Name: p.Name, LMSID: p.LMSID,
			Group: p.row.Cell(group), Variant: p.row.Cell(variant)}
		if i := slices.IndexFunc(p.Logins, func(login string) bool { return strings.Contains(login, "@") }); i >= 0 {
			s.Email = p.Logins[i]
		}
		rows = append(rows, roster.Row{Student: s, Row: p.row, Aliases: p.Logins})
	}
	return roster.FromRows(t, rows)
}
