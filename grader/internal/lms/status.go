package lms

import (
	"slices"
	"strconv"
	"strings"

	"coordlab/grader/internal/roster"
	"coordlab/internal/lazy"
)

// A Status is what Moodle's worksheet says of someone's submission.
type Status struct {
	Draft, Late bool
	// Days counts each day of lateness that was begun. It is 0 if that is not known.
	Days int
}

// Status returns that of a participant, who may be in a group. A nil gradebook, like Canvas's, says nothing.
func (g *Gradebook) Status(participant, group string) Status {
	if g == nil || g.moodle == nil {
		return Status{}
	}
	row, w := g.rows[participant], g.moodle
	if !w.translated {
		return readStatus(row.Cell(g.table.Header.Column("Status")), false)
	}
	column := w.grade - 1
	if i := slices.IndexFunc(w.groups, func(c int) bool { return group != "" && roster.Fold(row.Cell(c)) == roster.Fold(group) }); i >= 0 {
		column = w.groups[i] - 1
	}
	return readStatus(row.Cell(column), true)
}

var (
	dash = lazy.Regexp(`[\s\p{Z}][-–—][\s\p{Z}]`)
	// Of the statuses, only "Draft (not submitted)" ends in brackets, also in translation.
	draft = lazy.Regexp(`[(（].*[)）]$`)
	// A part with a number is a length of time, unless it has a year, as an extension's date does.
	year     = lazy.Regexp(`\d{4}`)
	duration = lazy.Regexp(`(\d+) (year|day|hour|min|sec)`)
)

// readStatus reads a cell such as "Submitted for grading - 2 days 7 hours late - Graded".
func readStatus(cell string, translated bool) (status Status) {
	parts := dash().Split(cell, -1)
	status.Draft = draft().MatchString(parts[0])
	for _, part := range parts[1:] {
		if translated {
			status.Late = status.Late || strings.ContainsAny(part, "0123456789") && !year().MatchString(part)
			continue
		}
		if !strings.HasSuffix(part, " late") {
			continue
		}
		status.Late = true
		begun := 0
		for _, m := range duration().FindAllStringSubmatch(part, -1) {
			switch n, _ := strconv.Atoi(m[1]); m[2] { // the pattern admits only digits
			case "year":
				status.Days += 365 * n
			case "day":
				status.Days += n
			default:
				begun = 1
			}
		}
		status.Days += begun
	}
	return status
}
