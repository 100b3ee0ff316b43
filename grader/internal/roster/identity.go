package roster

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// An Identity is what a download, a gradebook or a service says about someone.
// Any part may be empty.
type Identity struct {
	// Logins may each be a roster's student or email: a folder's name, an
	// address, a student number.
	Logins []string
	// LMSID is Canvas's user id or Moodle's participant number.
	LMSID string
	// Name is a person's or a group's, with its words in either order.
	Name string
}

// ErrUnknown is what Identify returns when nothing in the roster matches.
var ErrUnknown = errors.New("not in the roster")

// Identify returns the student that an identity means, or the first member if
// it names a group. A name is the last resort, and must fit one student only.
// The error is ErrUnknown, or says why a near match was not trusted.
func (r *Roster) Identify(who Identity) (Student, error) {
	for _, login := range who.Logins {
		for _, field := range []string{byID, byEmail} {
			if found := r.lookup(field, Fold(login)); len(found) == 1 {
				return found[0], nil
			}
		}
	}
	// Moodle puts a group's number where a participant's would be.
	if group := r.group(who.Name); len(group) > 0 {
		return group[0], nil
	}
	named := r.lookup(byName, squash(who.Name))
	// Never by student: a service's numbers have nothing to do with the instructor's.
	if numbered := r.lookup(byLMSID, lmsKey(who.LMSID)); len(numbered) == 1 {
		s := numbered[0]
		if s.Name != "" && len(named) > 0 && !slices.Contains(named, s) {
			return Student{}, fmt.Errorf("the number %s is %s's in the roster, but the name is %s's; correct lms_id", who.LMSID, s.ID, named[0].ID)
		}
		if listed := r.listedAs[s.ID]; listed != "" && who.Name != "" && !SharesAWord(listed, who.Name) {
			return Student{}, fmt.Errorf("the number %s is %s's in the gradebook, but the name is not; if it is a group's, add the group to the roster", who.LMSID, s.ID)
		}
		return s, nil
	}
	return onlyFit(named, who)
}

// group returns the members of the group with this name, as it is written or
// as Canvas squashes it.
func (r *Roster) group(name string) []Student {
	if group := r.lookup(byGroup, Fold(name)); len(group) > 0 {
		return group
	}
	group := r.lookup(bySquashedGroup, squash(name))
	if slices.ContainsFunc(group, func(s Student) bool { return Fold(s.Group) != Fold(group[0].Group) }) {
		return nil
	}
	return group
}

// SharesAWord reports whether two names could be one person's, even if other has lost its spaces.
func SharesAWord(name, other string) bool {
	return slices.ContainsFunc(strings.Fields(name), func(word string) bool { return strings.Contains(squash(other), squash(word)) })
}

func onlyFit(named []Student, who Identity) (Student, error) {
	address := slices.IndexFunc(who.Logins, func(login string) bool { return strings.Contains(login, "@") })
	switch {
	case len(named) == 0:
		return Student{}, ErrUnknown
	case len(named) > 1:
		return Student{}, fmt.Errorf("the name fits both %s and %s; give each an lms_id in the roster", named[0].ID, named[1].ID)
	case who.LMSID != "" && named[0].LMSID != "":
		return Student{}, fmt.Errorf("the name fits %s, whose lms_id in the roster is %s and not %s", named[0].ID, named[0].LMSID, who.LMSID)
	case address >= 0 && named[0].Email != "":
		return Student{}, fmt.Errorf("the name fits %s, whose email in the roster is %s and not %s", named[0].ID, named[0].Email, who.Logins[address])
	}
	return named[0], nil
}

// Link returns the roster with the LMSID of everyone whom a gradebook's people
// name by id or address. Moodle numbers its participants anew for each
// assignment, so its worksheet knows better than the roster does.
func (r *Roster) Link(people []Identity) *Roster {
	if r == nil {
		return nil
	}
	numbers, names, taken := map[string]string{}, map[string]string{}, map[string]bool{}
	for _, who := range people {
		if s, err := r.Identify(Identity{Logins: who.Logins}); err == nil {
			numbers[s.ID], names[s.ID], taken[lmsKey(who.LMSID)] = who.LMSID, strings.TrimSpace(who.Name), true
		}
	}
	students := r.Students()
	for i, s := range students {
		if number, ok := numbers[s.ID]; ok || taken[lmsKey(s.LMSID)] {
			students[i].LMSID = number
		}
	}
	linked := New(students)
	linked.listedAs = names
	return linked
}

// An entry is one way to look a student up.
type entry struct{ field, value string }

const (
	byID            = "student"
	byEmail         = "email"
	byLMSID         = "lms_id"
	byGroup         = "group"
	bySquashedGroup = "squashed group"
	byName          = "name"

	maxNameWords = 12
)

func entriesOf(s Student) []entry {
	entries := []entry{
		{byID, Fold(s.ID)}, {byEmail, Fold(s.Email)}, {byLMSID, lmsKey(s.LMSID)},
		{byGroup, Fold(s.Group)}, {bySquashedGroup, squash(s.Group)},
	}
	// Canvas puts the family name first, and we cannot tell where it begins.
	words := strings.Fields(strings.ReplaceAll(cmp.Or(s.Name, s.ID), ",", " "))
	for i := range min(len(words), maxNameWords) {
		entries = append(entries, entry{byName, squash(strings.Join(slices.Concat(words[i:], words[:i]), ""))})
	}
	return entries
}

func (r *Roster) lookup(field, value string) []Student {
	if r == nil {
		return nil
	}
	var found []Student
	for _, i := range r.index[entry{field, value}] {
		found = append(found, r.students[i])
	}
	return found
}

// squash keeps a name's letters and digits, in lower case and without accents.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) && !isAccent(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// isAccent leaves out the marks of other scripts, which are their vowels.
func isAccent(r rune) bool { return '\u0300' <= r && r <= '\u036f' }

var lmsNumber = regexp.MustCompile(`^(?:\D+\s)?(\d+)(?:[.,]0+)?$`)

// lmsKey reads "Participant 12", as pasted from a worksheet, and "12.0" as 12.
func lmsKey(id string) string {
	if m := lmsNumber.FindStringSubmatch(id); m != nil {
		return m[1]
	}
	return Fold(id)
}
