// Package submission finds each student's files in a class's work as it
// arrives: a folder of folders, one zip per student, or a download from Canvas
// or Moodle, zipped or unpacked.
//
// Nothing is ever unpacked to disk. Open reads only names, and each submission
// is read when it is loaded, so the class's files are never in memory together.
// Names come from students: they are text to show with care, never paths to write.
package submission

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"coordlab/grader/internal/roster"
)

// A Class is everything that was handed in.
type Class struct {
	// Submissions are sorted by their first student. Nobody is in two.
	Submissions []*Submission
	// Missing are the roster's students who are in none of them.
	Missing []roster.Student
	// Ignored are loose files that belong to nobody.
	Ignored []string

	closer io.Closer
}

// A Submission is the work of one student or group.
type Submission struct {
	// Students get its mark. There is at least one, they are sorted by ID, and
	// they share a VariantKey. Without a roster the ID is the name of the
	// folder or zip, or the service's number for the student. LMSID is filled
	// in from the download where the roster has none.
	Students []roster.Student
	// Unknown says why it matches nobody in the roster, or is "". Students
	// then holds one made-up student, named as in the download.
	Unknown string
	// Late is set if Canvas says so. Other downloads do not tell.
	Late bool

	parts []part
}

// A part is one item at the top of the download.
type part struct {
	downloadName
	item item
}

// Open lists the submissions in a folder or a zip file, and links them to the
// roster, which may be nil. It fails only if the whole of it is unusable: what
// is wrong with one submission is reported by its Load.
func Open(path string, students *roster.Roster) (*Class, error) {
	top, closer, err := openDownload(path)
	if err != nil {
		return nil, err
	}
	c := &Class{closer: closer}
	var parts []part
	for _, it := range unwrap(top, students) {
		if name, ok := parseName(it.name, it.isDir); ok {
			parts = append(parts, part{name, it})
		} else {
			c.Ignored = append(c.Ignored, it.name)
		}
	}
	if len(parts) == 0 {
		c.Close()
		return nil, fmt.Errorf("%s holds no submissions: it should have a folder or a zip for each student, or be a download from Canvas or Moodle", path)
	}
	c.assign(parts, students)
	return c, nil
}

// Close releases the download. Its submissions cannot be read afterwards.
func (c *Class) Close() error { return c.closer.Close() }

// unwrap steps into a folder that encloses the whole class, which is what
// zipping or unzipping a download tends to make.
func unwrap(items []item, students *roster.Roster) []item {
	if len(items) != 1 || !items[0].isDir {
		return items
	}
	name, _ := parseName(items[0].name, true)
	if _, err := students.Identify(name.identity()); err == nil || name.number != "" {
		return items
	}
	inside, err := items[0].list()
	if err != nil {
		return items // Load will report it
	}
	candidates := 0
	for _, it := range inside {
		name, ok := parseName(it.name, it.isDir)
		if _, err := students.Identify(name.identity()); ok && (err == nil || name.number != "") {
			return inside
		} else if ok {
			candidates++
		}
	}
	if items[0].zipped && candidates > 1 && candidates == len(inside) {
		return inside
	}
	return items
}

// assign gathers the parts by owner. When several are one student's or one
// group's, they are all kept, and Find reports the files that disagree.
func (c *Class) assign(parts []part, students *roster.Roster) {
	owners := identify(parts, students)
	byOwner := map[string]*Submission{}
	for i, p := range parts {
		members := students.Members(owners[i].student)
		key := roster.Fold(members[0].ID)
		s := byOwner[key]
		if s == nil {
			s = &Submission{Students: members, Unknown: owners[i].unknown}
			byOwner[key] = s
		}
		for j, member := range s.Students {
			if member.ID == owners[i].student.ID && member.Group == "" {
				s.Students[j].LMSID = cmp.Or(member.LMSID, p.number)
			}
		}
		s.Late = s.Late || p.late
		s.parts = append(s.parts, p)
	}
	c.Submissions = slices.SortedFunc(maps.Values(byOwner), func(a, b *Submission) int {
		return strings.Compare(a.Students[0].ID, b.Students[0].ID)
	})
	for _, s := range students.Students() {
		if byOwner[roster.Fold(students.Members(s)[0].ID)] == nil {
			c.Missing = append(c.Missing, s)
		}
	}
}

type owner struct {
	student roster.Student
	unknown string
}

func identify(parts []part, students *roster.Roster) []owner {
	owners := make([]owner, len(parts))
	numbers := map[string]string{} // the number that each student was seen under
	namesakes := map[string]bool{}
	for i, p := range parts {
		s, err := students.Identify(p.identity())
		switch {
		case students == nil && p.number != "":
			owners[i].student = roster.Student{ID: p.number, Name: p.person}
		case students == nil:
			owners[i].student = roster.Student{ID: p.label}
		case err != nil:
			owners[i] = stranger(p, err.Error())
		default:
			owners[i].student = s
			if p.number != "" && s.Group == "" {
				numbers[s.ID] = cmp.Or(numbers[s.ID], p.number)
				namesakes[s.ID] = namesakes[s.ID] || numbers[s.ID] != p.number
			}
		}
	}
	for i, o := range owners {
		if namesakes[o.student.ID] && parts[i].number != "" {
			owners[i] = stranger(parts[i], fmt.Sprintf("two people in the download fit %s; give that student an lms_id in the roster", o.student.ID))
		}
	}
	return owners
}

func stranger(p part, why string) owner {
	return owner{roster.Student{ID: p.label, Name: p.person}, why}
}
