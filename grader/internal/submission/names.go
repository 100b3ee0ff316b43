package submission

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"coordlab/grader/internal/roster"
	"coordlab/internal/lazy"
)

// A downloadName is what the name of one item of a class's download says.
type downloadName struct {
	label  string // the part that says whose it is
	number string // the service's number for them, if a service named it
	person string
	late   bool
	file   string // the name that the student gave a file; "" for a folder

	service service
}

// A service is what gave a name its form.
type service int

const (
	noService service = iota
	canvas
	moodle
)

var (
	// NAME[_LATE]_USERID_ATTACHMENTID_FILE. Canvas itself takes the first
	// number as the user's. Anonymous grading has anon_ID and no name.
	canvasName = lazy.Regexp(`(?s)^((?:([\pL\pM\pN_\x{FFFD}]*?)_)??(?:(LATE|late)_)?(\d+|anon_[A-Za-z0-9]{5}))_(?:\d+_(.+)|((?:text|link)\.html))$`)
	// Full Name_N_assignsubmission_PLUGIN[_[FILE]]. The default group has no N.
	moodleName = lazy.Regexp(`(?s)^((.+?)(?:_(\d+))?)_assignsubmission_[a-z0-9]+(?:_(.*))?$`)
)

// parseName reads the name of a file or folder at the top of a download. It
// reports false for a loose file that is nobody's.
func parseName(name string, isDir bool) (downloadName, bool) {
	c, isCanvas := parseCanvas(name)
	m := moodleName().FindStringSubmatch(name)
	switch {
	// A student chooses only the end of the name, so whichever service's
	// prefix is the shorter one is the real one.
	case isCanvas && !isDir && (m == nil || len(c.label) < len(m[1])):
		return c, true
	case m != nil && isDir:
		return downloadName{label: m[1], person: m[2], number: m[3], service: moodle}, true
	case m != nil && m[4] != "":
		return downloadName{label: m[1], person: m[2], number: m[3], file: m[4], service: moodle}, true
	case isDir:
		return downloadName{label: name, person: name}, true
	}
	if m := archiveName().FindStringSubmatch(name); m != nil {
		return downloadName{label: m[1], person: m[1], file: name}, true
	}
	return downloadName{}, false
}

func parseCanvas(name string) (downloadName, bool) {
	m := canvasName().FindStringSubmatch(name)
	if m == nil {
		return downloadName{}, false
	}
	return downloadName{label: m[1], person: m[2], late: m[3] != "", number: m[4], file: m[5] + m[6], service: canvas}, true
}

// laterReadings are those of a Canvas name in which its first numbers belong to the person's name.
func laterReadings(name downloadName, whole string) (readings []downloadName) {
	const most = 3
	for len(readings) < most && !name.late {
		next, ok := parseCanvas(whole[len(name.label)+1:])
		if !ok || next.person != "" {
			break
		}
		next.label, next.person = name.label+"_"+next.label, name.label
		name, readings = next, append(readings, next)
	}
	return readings
}

func (n downloadName) identity() roster.Identity {
	if n.number == "" {
		return roster.Identity{Logins: []string{n.person}, Name: n.person}
	}
	return roster.Identity{LMSID: n.number, Name: n.person, MaybeGroup: n.service == moodle}
}

var archiveName = lazy.Regexp(`(?is)^(.+?)\.(zip|rar|7z|tgz|tar|tar` + copySuffix + `\.(?:gz|xz|bz2))$`)

// clutter is what systems and tools leave beside a student's own files.
var clutter = []string{"__macosx", "__pycache__", "node_modules", "venv", "thumbs.db", "desktop.ini"}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(clutter, strings.ToLower(name))
}

// copySuffix is what Canvas, browsers and file managers add to a name in use.
const copySuffix = `(?:-\d+|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[ _]?\(\d+\)| \d+|(?: -)? copy)*`

// compiled holds the spellings of each name, which is asked of every student.
var compiled sync.Map

// spellings matches, in folded form, the names under which a file may arrive.
func spellings(name string) *regexp.Regexp {
	known, ok := compiled.Load(name)
	if !ok {
		known, _ = compiled.LoadOrStore(name, compileSpellings(roster.Fold(name)))
	}
	return known.(*regexp.Regexp)
}

func compileSpellings(name string) *regexp.Regexp {
	stem, extensions, _ := strings.Cut(name, ".")
	pattern := "^" + regexp.QuoteMeta(stem) + copySuffix
	for extension := range strings.FieldsFuncSeq(extensions, func(r rune) bool { return r == '.' }) {
		if extension == "yaml" || extension == "yml" {
			pattern += `(?:\.ya?ml` + copySuffix + `)+`
		} else {
			pattern += `(?:\.` + regexp.QuoteMeta(extension) + copySuffix + `)+`
		}
	}
	return regexp.MustCompile(pattern + `(?:\.txt)*$`)
}

// endsWith reports whether the last parts of a path are those of tail.
func endsWith(file, tail string) bool {
	return strings.HasSuffix("/"+roster.Fold(file), "/"+roster.Fold(path.Clean(tail)))
}
