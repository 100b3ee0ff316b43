package yamldoc

import (
	"regexp"
	"sort"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"coordlab/internal/lazy"

	"gopkg.in/yaml.v3"
)

// maxReparse is the size in bytes up to which a broken document is parsed
// again and again, to find the line at fault and to save its other keys.
const maxReparse = 32 << 10

var libraryError = lazy.Regexp(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)

// syntaxError places and explains err, which came from lines[from:to]. The
// library often names the wrong line, so this looks for the shortest prefix
// that fails in the same way.
func (s *source) syntaxError(from, to int, err error) *Error {
	lines := s.lines[from:to]
	parts := libraryError().FindStringSubmatch(err.Error())
	at, _ := strconv.Atoi(parts[1])
	if size(lines) <= maxReparse {
		at = 1 + sort.Search(len(lines), func(i int) bool {
			_, again := decode(strings.Join(lines[:i+1], "\n") + "\n")
			return again != nil && again.Error() == err.Error()
		})
	}
	line := from + min(max(at, 1), len(lines))
	for line > from+1 && strings.TrimSpace(s.lines[line-1]) == "" {
		line--
	}
	if strings.Contains(parts[2], "mapping values") {
		if above := s.keylessAbove(from, line); above > 0 {
			return s.explain(above, noColon)
		}
	}
	return s.explain(line, parts[2])
}

const noColon = "could not find expected ':'"

var keyed = lazy.Regexp(`:(\s|$)`)

// keylessAbove returns the line before this one if it stands level with it and
// has no key, or 0. YAML runs the two together, and blames the second.
func (s *source) keylessAbove(from, line int) int {
	indent := func(text string) int { return len(text) - len(strings.TrimLeft(text, " -")) }
	for above := line - 1; above > from; above-- {
		text := s.lines[above-1]
		if trimmed := strings.TrimSpace(text); trimmed == "" || trimmed[0] == '#' {
			continue
		}
		if keyed().MatchString(text) || indent(text) != indent(s.lines[line-1]) {
			break
		}
		return above
	}
	return 0
}

func size(lines []string) (bytes int) {
	for _, line := range lines {
		bytes += len(line) + 1
	}
	return bytes
}

// causes are the usual reasons for a syntax error. The first is taken whose
// complaint is in the library's, and whose pattern is on the line: its group
// is underlined.
var causes = []struct{ complaint, pattern, message, fix string }{
	{controlCharacters, rest, "the file holds control characters", "save it as plain text with the encoding UTF-8"},
	{"max depth", rest, "this is nested deeper than the limit of " + strconv.Itoa(maxDepth) + " levels", ""},
	{"", `^[ -]*(\t+)`, "this line is indented with a tab", "YAML allows only spaces there"},
	{"", "^ *(```.*)", "this is a Markdown fence, not YAML", "remove the line"},
	{"", `^[^:#]*(：)`, "： is a full-width colon", `type ":" and a space instead`},
	{"", `^ *([–—•]) `, "this is not the dash that starts a list item", `type "-" instead`},
	{"", `^[ -]*([\pL_][\pL\pN_.-]*:[^\s:]\S*)`, "a space is missing after the colon", `write "key: value"`},
	{"", `^ *(-[\pL{\[])`, "a space is missing after the dash", `write "- item"`},
	{"", `^[ -]*[\pL_][\pL\pN_.-]* *(=)`, "YAML has no equals sign", `write "key: value"`},
	{"unknown anchor", `(\*[\w-]+)`, "no anchor has this name", "mark an earlier value with &name, or put this one in quotes"},
	{"',' or '", `[{\[][^"'#]*\w(\?)`, "a question mark cannot stand in plain text between brackets", "put the text in quotes"},
	{"',' or '}'", rest, "a } or a comma is missing", "close each { and put a comma between its entries"},
	{"',' or ']'", rest, "a ] or a comma is missing", "close each [ and put a comma between its items"},
	{"end of stream", rest, "a quote is never closed", "end the text with the quote that starts it"},
	{"escape", rest, `a backslash between double quotes starts an escape`, "use single quotes instead"},
	{"", `^[^#{\[]*?: +[^#{\[]*?([` + curlyQuotes + `])`, "this is a curly quote", `type a straight quote (") instead`},
	{"mapping values", `^[^:]*: +[^:]+(:)(?: |$)`, "this line has a second colon", "put text with a colon in quotes, or start a new line for a new key"},
	{"mapping values", rest, "this key cannot start here", "line it up with the keys beside it, and check the colon on the line above"},
	{"mapping keys", `(\?)`, "a value cannot start with a question mark", "write the value or leave it out; put text in quotes"},
	{"expected ':'", rest, "this line has no key", `write "key: value", or start a comment with #`},
	{"cannot start any token", "([@`%\t])", "a value cannot start with this character", "put the value in quotes"},
	{"expected key", rest, "this does not fit with the lines above", "line it up with the keys beside it, and check its brackets and quotes"},
	{"'-' indicator", rest, "this does not fit in the list above", "line up the dashes, and the keys of each item"},
	{"document start", rest, "this does not fit with the lines above", "start every top-level key in the first column"},
	{"node content", rest, "a value or a closing bracket is missing", "check the brackets and commas"},
	{"sequence entries", rest, "a list cannot start here", "start it on a new line, or write it as [a, b]"},
}

var causePatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, cause := range causes {
		patterns = append(patterns, regexp.MustCompile(cause.pattern))
	}
	return patterns
})

const controlCharacters = "control characters"

const rest = `^\s*(.*)`

func (s *source) explain(line int, complaint string) *Error {
	text := s.lines[line-1]
	for i, cause := range causes {
		if !strings.Contains(complaint, cause.complaint) {
			continue
		}
		if at := causePatterns()[i].FindStringSubmatchIndex(clip(text, 1000)); at != nil {
			start, end := min(at[2], len(text)), min(at[3], len(text))
			column, length := utf8.RuneCountInString(text[:start])+1, utf8.RuneCountInString(text[start:end])
			err := place{s, int32(line), int32(column), int32(length)}.errorf("%s", cause.message).Fix("%s", cause.fix)
			if cause.complaint == controlCharacters || strings.ContainsRune(text, utf8.RuneError) {
				return err.notPlainText()
			}
			return err
		}
	}
	return place{s, int32(line), 1, 0}.errorf("this is not valid YAML: %s", complaint)
}

var topKey = lazy.Regexp(`^([\pL\pN_][\pL\pN_. -]*)[:：]`)

// salvage parses each top-level key of a broken document on its own.
func (b *builder) salvage() Node {
	lines := b.source.lines
	if size(lines) > maxReparse {
		return Node{}
	}
	var starts []int
	for i, line := range lines {
		if topKey().MatchString(line) {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(lines))
	var entries []Entry
	for i, from := range starts[:len(starts)-1] {
		entries = append(entries, b.part(from, starts[i+1])...)
	}
	if entries == nil || b.err != nil {
		return Node{}
	}
	return Node{kind: Map, place: entries[0].Key.place, content: &content{entries: entries}}
}

func (b *builder) part(from, to int) []Entry {
	src := b.source
	name := topKey().FindStringSubmatch(src.lines[from])[1]
	key := Node{kind: Scalar, text: name, place: place{src, int32(from + 1), 1, int32(utf8.RuneCountInString(name))}}
	docs, err := decode(strings.Join(src.lines[from:to], "\n") + "\n")
	switch {
	case err != nil:
		return []Entry{newEntry(key, unreadable(src.syntaxError(from, to, err)))}
	case len(docs) != 1 || docs[0].Content[0].Kind != yaml.MappingNode:
		return []Entry{newEntry(key, unreadable(src.explain(from+1, noColon)))}
	}
	b.offset = from
	return b.build(docs[0].Content[0], 1).entries()
}
