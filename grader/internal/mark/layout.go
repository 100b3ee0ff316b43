package mark

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"coordlab/grader/internal/submission"
	"coordlab/internal/lazy"
	"coordlab/lab/yamldoc"
)

// A dialect is what the grader knows of a language that has a starter.
type dialect struct {
	program *regexp.Regexp // matches a whole program, and no helper
	comment *regexp.Regexp // matches the part of a line before some text in a comment
	// linked means that the compiler takes in every file, so a second program would break the build.
	linked bool
}

var dialects = sync.OnceValue(func() map[string]*dialect {
	slashes := regexp.MustCompile(`//|/\*|^\s*\*`)
	return map[string]*dialect{
		".py":   {regexp.MustCompile(`(?m)^\s*(?:coordlab\.)?run\(\w+|\bsys\.stdin\b`), regexp.MustCompile(`#|"""|'''`), false},
		".go":   {regexp.MustCompile(`(?m)^(?:type Solution struct|func main\()`), slashes, true},
		".java": {regexp.MustCompile(`\bextends Coordlab\b|\bSystem\.in\b`), slashes, true},
	}
})

func dialectOf(file string) *dialect { return dialects()[extension(file)] }

// decode turns a file into UTF-8, without a byte-order mark. It guesses no encoding: a byte that is
// not UTF-8 becomes U+FFFD.
func decode(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text, _ = unicode.UTF8.NewDecoder().Bytes(text) // both replace, and never fail
	return text
}

// layOut returns the files of the program's folder: the starter's library, the student's program under
// the name that is asked for and, unless it is to be alone, the student's other source files.
func (p *paper) layOut(s *source, alone bool) map[string][]byte {
	theirs := map[string][]byte{}
	if !alone {
		theirs = p.helpers(s)
	}
	theirs[s.File] = s.main.Data
	for _, name := range slices.Sorted(maps.Keys(theirs)) {
		theirs[name] = s.plain(name, theirs[name])
	}
	if extension(s.File) == ".java" {
		s.leavePackage(theirs)
	}
	files := s.Starter(s.algorithm)
	maps.Copy(files, theirs)
	return files
}

// helpers returns the source files in and below the program's folder, by their paths on the bench.
func (p *paper) helpers(s *source) map[string][]byte {
	extensions := []string{extension(s.File), ".h", ".hpp"}
	others, err := p.sources(extensions...)
	s.doubtIfBroken = cmp.Or(s.doubtIfBroken, err)
	folder, _ := path.Split(s.main.Path)
	d := dialectOf(s.File)
	helpers := map[string][]byte{}
	for _, other := range others {
		if other.Path == s.main.Path || isLibrary(other.Path) || d != nil && d.linked && d.program.Match(decode(other.Data)) {
			continue
		}
		if name, below := strings.CutPrefix(other.Path, folder); below && filepath.IsLocal(name) {
			// Of a file and its copy, the one with the plain name stands.
			if original := path.Join(path.Dir(s.File), submission.Original(name)); helpers[original] == nil || submission.Original(name) == name {
				helpers[original] = other.Data
			}
		} else if p.isUnclaimed(other.Path) {
			s.doubtIfBroken = cmp.Or(s.doubtIfBroken, fmt.Errorf("%q is not beside the program, so it was left out", other.Path))
		}
	}
	return helpers
}

var declaredEncoding = lazy.Regexp(`^(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)`)

// plain returns a source file as its tools need it, whichever editor saved it.
func (s *source) plain(name string, data []byte) []byte {
	if bytes.HasPrefix(data, []byte("#!")) {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	d := dialectOf(name)
	if d == nil {
		return data // it may not be text
	}
	if declared := declaredEncoding().FindSubmatch(data); declared != nil && !bytes.HasPrefix(bytes.ToLower(declared[1]), []byte("utf")) {
		return data // Python reads it as it says
	}
	text := decode(data)
	const magic = 16 // bytes that tell a file's format
	if _, err := yamldoc.Parse(name, text[:min(len(text), magic)]); errors.Is(err, yamldoc.ErrNotPlainText) {
		s.doubtIfBroken = cmp.Or(s.doubtIfBroken, fmt.Errorf("%s is not plain text; save as plain text", name))
	}
	for line := range bytes.Lines(text) {
		// Two strings that differed may now be equal.
		if at := bytes.IndexRune(line, utf8.RuneError); at >= 0 && !d.comment.Match(line[:at]) {
			s.doubtIfWrong = cmp.Or(s.doubtIfWrong, fmt.Errorf("%s has text outside comments that is not UTF-8; save it with the encoding UTF-8", name))
			break
		}
	}
	return text
}

var packageLine = lazy.Regexp(`(?m)^[ \t]*package[ \t]+([\w.]+)[ \t]*;`)

// leavePackage takes Java files out of the package that an editor put them in, since the starter's
// library is in none. Line numbers stay as they are.
func (s *source) leavePackage(files map[string][]byte) {
	found := packageLine().FindSubmatch(files[s.File])
	if found == nil || strings.Contains(strings.Join(s.Command, " "), string(found[1])+".") {
		return
	}
	name := regexp.QuoteMeta(string(found[1]))
	own := regexp.MustCompile(`(?m)^[ \t]*(?:package[ \t]+` + name + `|import[ \t]+` + name + `\.(?:\w+|\*))[ \t]*;`)
	below := regexp.MustCompile(`(?m)^([ \t]*(?:package|import(?:[ \t]+static)?)[ \t]+)` + name + `\.`)
	for file, text := range files {
		files[file] = below.ReplaceAll(own.ReplaceAll(text, nil), []byte("$1"))
		if regexp.MustCompile(`\b` + name + `\.`).Match(own.ReplaceAll(text, nil)) {
			s.doubtIfBroken = cmp.Or(s.doubtIfBroken, fmt.Errorf("it was taken out of the package %s", found[1]))
		}
	}
}
