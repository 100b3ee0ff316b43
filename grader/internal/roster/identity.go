package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"coordlab/internal/lazy"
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
	// MaybeGroup means that LMSID may be a group's number, as in Moodle's download.
	MaybeGroup bool
}

// ErrUnknown is what Identify returns when nothing in the roster matches.
var ErrUnknown = errors.New("not in the roster")

// Identify returns the student that an identity means, or the first member if
// it names a group. A name is the last resort, and must fit one student only.
// The error is ErrUnknown, or says why a near match was not trusted.
func (r *Roster) Identify(who Identity) (Student, error) {
	if s, ok := r.byLogin(who.Logins); ok {
		return s, nil
	}
	// Moodle puts a group's number where a participant's would be.
	if group := r.group(who.Name); len(group) > 0 {
		return group[0], nil
	}
	for _, login := range who.Logins { // a spreadsheet drops the zeros in front
		if found := r.lookup(byNumber, withoutZeros(login)); len(found) == 1 {
			return found[0], nil
		}
	}
	named := r.lookup(byName, squash(who.Name))
	// Never by student: a service's numbers have nothing to do with the instructor's.
	if numbered := r.lookup(byLMSID, lmsKey(who.LMSID)); len(numbered) == 1 {
		s := numbered[0]
		if s.Name != "" && len(named) > 0 && !slices.Contains(named, s) {
			return Student{}, fmt.Errorf("the number %s is %s's in the roster, but the name is %s's; correct lms_id", who.LMSID, s.ID, named[0].ID)
		}
		if who.MaybeGroup && !r.goesBy(s, who) {
			return Student{}, fmt.Errorf("the number %s is %s's, but the name is not; if it is a group's, add the group to the roster", who.LMSID, s.ID)
		}
		return s, nil
	}
	return onlyFit(named, who)
}

func (r *Roster) byLogin(logins []string) (Student, bool) {
	for _, login := range logins {
		for _, field := range []string{byID, byEmail, byAlias} {
			if found := r.lookup(field, Fold(login)); len(found) == 1 {
				return found[0], true
			}
		}
	}
	return Student{}, false
}

// withoutZeros returns a number without the zeros in front, or "" for anything else.
func withoutZeros(id string) string {
	if !digits(id) {
		return ""
	}
	return strings.TrimLeft(id, "0")
}

// goesBy reports whether the name that came with a student's number is theirs. Moodle spells it
// alike in the worksheet and the download. The roster may have another form of it.
func (r *Roster) goesBy(s Student, who Identity) bool {
	listed, ok := r.Listed(who.LMSID)
	if ok && !listed.GoesBy(who.Name) {
		return false
	}
	// Unless a login ties the row to them, their number may be left from another assignment.
	linked, err := r.Identify(Identity{Logins: listed.Logins})
	return err == nil && linked == s || listed.IsAnonymous(who.Name) ||
		s.Name == "" || !utf8.ValidString(who.Name) || SharesAWord(s.Name, who.Name)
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

// An entry is one way to look a student up.
type entry struct{ field, value string }

const (
	byID            = "student"
	byEmail         = "email"
	byAlias         = "alias"
	byNumber        = "student without zeros"
	byLMSID         = "lms_id"
	byGroup         = "group"
	bySquashedGroup = "squashed group"
	byName          = "name"

	maxNameWords = 12
)

func entriesOf(s Student, aliases []string) []entry {
	entries := []entry{
		{byID, Fold(s.ID)}, {byEmail, Fold(s.Email)}, {byLMSID, lmsKey(s.LMSID)},
		{byGroup, Fold(s.Group)}, {bySquashedGroup, squash(s.Group)}, {byNumber, withoutZeros(s.ID)},
	}
	for _, alias := range aliases {
		entries = append(entries, entry{byAlias, Fold(alias)})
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

var lmsNumber = lazy.Regexp(`^(?:\D+\s)?(\d+)(?:[.,]0+)?$`)

// lmsKey reads "Participant 12", as pasted from a worksheet, and "12.0" as 12.
func lmsKey(id string) string {
	if m := lmsNumber().FindStringSubmatch(id); m != nil {
		return m[1]
	}
	return Fold(id)
}
