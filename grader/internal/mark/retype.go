package mark

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"coordlab/grader/internal/assignment"
	"coordlab/internal/lazy"
	"coordlab/lab/yamldoc"
)

// People write things in answers.yaml that have one meaning and are not YAML. This file mends the
// lines of predictions before they are parsed, and keeps those of essays as they were typed.

var topKey = lazy.Regexp(`^([\pL\pN_][\pL\pN_. -]*):`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// retype returns the text to parse, and what follows the key of each manual question.
func retype(data []byte, tasks []*assignment.Task) (text []byte, essays map[*assignment.Task]string) {
	essays = map[*assignment.Task]string{}
	var current *assignment.Task
	var awkward []string
	file, margin := lineEnds.Replace(string(decode(data))), "    "
	if first := spaceIndented().FindStringSubmatch(file); first != nil {
		margin = first[1]
	}
	for line := range strings.Lines(file) {
		body := line
		if key := topKey().FindStringSubmatch(line); key != nil {
			current, body = nil, line[len(key[0]):]
			if i := slices.IndexFunc(tasks, func(t *assignment.Task) bool { return yamldoc.Fold(t.ID) == yamldoc.Fold(key[1]) }); i >= 0 {
				current, awkward = tasks[i], awkwardValues(tasks[i])
			}
		}
		switch {
		case strings.HasPrefix(line, fence):
			line = "\n"
		case current == nil || strings.HasPrefix(line, "#"):
		case current.Predict != nil:
			asked := current.Predict.Names()
			line = retypeLine(withColon(plainLine(line, margin, asked), asked), awkward)
			if strings.HasSuffix(strings.TrimSpace(line), ".") {
				line = fullStop().ReplaceAllString(line, "$1$2")
			}
		case current.Manual != nil:
			essays[current] += body
		}
		text = append(text, line...)
	}
	return text, essays
}

const fence = "```" // of Markdown

// plainText takes a fence and full-width letters out of a scenario. Tabs stay, since their depth is a guess.
func plainText(data []byte) (text []byte, differs bool) {
	if bytes.IndexFunc(data, func(r rune) bool { return r == '`' || r >= utf8.RuneSelf }) < 0 {
		return data, false
	}
	file := lineEnds.Replace(string(decode(data)))
	for line := range strings.Lines(file) {
		if strings.HasPrefix(line, fence) {
			line = "\n"
		}
		text = append(text, width.Fold.String(line)...)
	}
	return text, string(text) != file
}

var spaceIndented = lazy.Regexp(`(?m)^( +)[^\s#]`)

// plainLine takes out what a keyboard's settings put in: full-width characters, and tabs as
// indentation. One tab before a fact that is asked for lines it up with the file's other facts.
func plainLine(line, usualMargin string, asked []string) string {
	body := strings.TrimLeft(line, " \t")
	margin, tab := line[:len(line)-len(body)], "    "
	body = width.Fold.String(body)
	if key, _, _ := strings.Cut(body, ":"); margin == "\t" && isKnown(yamldoc.Entry{Name: key}, asked) {
		tab = usualMargin
	}
	return strings.ReplaceAll(margin, "\t", tab) + body
}

// withColon reads "messages:4" and "messages = 4" as what they mean, for a fact that is asked for.
func withColon(line string, asked []string) string {
	at := strings.IndexAny(line, ":=")
	if at < 0 || strings.HasPrefix(line[at:], ": ") || !slices.Contains(asked, strings.TrimSpace(line[:at])) {
		return line
	}
	return line[:at] + ": " + line[at+1:]
}

var fullStop = lazy.Regexp(`([\pL\pN⊥\]}])\.(\s*)$`)

// isPlain reports whether YAML reads a value as it stands.
func isPlain(value string) bool {
	return value != "" && value[0] != ':' && value[0] != '-' &&
		!strings.ContainsFunc(value, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("_:⊥-", r)
		})
}

// awkwardValues lists the values of a prediction that YAML would misread without quotes, such as *x,
// the longest first. The scenario's are among them, so that a wrong answer is read as well as the right one.
func awkwardValues(t *assignment.Task) (values []string) {
	if t.Predict == nil {
		return nil
	}
	var collect func(n yamldoc.Node)
	collect = func(n yamldoc.Node) {
		switch n.Kind() {
		case yamldoc.Scalar:
			if word, err := n.Word(); err == nil && !isPlain(word) {
				values = append(values, word)
			}
		case yamldoc.List:
			for _, item := range n.Items() {
				collect(item)
			}
		case yamldoc.Map:
			entries, _ := n.Entries() // the scenario has loaded
			for _, e := range entries {
				collect(e.Value)
			}
		}
	}
	collect(t.Scenario)
	for _, answer := range t.Answers {
		data, _ := json.Marshal(answer.Fact) // a fact is made of plain values
		var value any
		_ = json.Unmarshal(data, &value)
		values = appendAwkward(values, value)
	}
	slices.SortFunc(values, func(a, b string) int { return len(b) - len(a) })
	return values
}

func appendAwkward(values []string, value any) []string {
	switch v := value.(type) {
	case string:
		if v != "" && !isPlain(v) {
			values = append(values, v)
		}
	case []any:
		for _, item := range v {
			values = appendAwkward(values, item)
		}
	case map[string]any:
		for _, item := range v {
			values = appendAwkward(values, item)
		}
	}
	return values
}

var closers = map[rune]rune{'(': ')', '<': '>', '⟨': '⟩', '\u3008': '\u3009'}

// retypeLine quotes awkward values, and writes a list in round or angle brackets in square ones.
// Such brackets have to enclose a whole value, or the line stays as it is.
func retypeLine(line string, awkward []string) string {
	var out strings.Builder
	var open []rune
	atValue := false
	for rest := line; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		piece := rest[:size]
		value := slices.IndexFunc(awkward, func(v string) bool { return atValue && strings.HasPrefix(rest, v) && endsValue(rest[len(v):]) })
		switch {
		case value >= 0:
			piece, size = strconv.Quote(awkward[value]), len(awkward[value])
		case r == '#' && (rest == line || strings.HasSuffix(out.String(), " ")):
			piece, size = rest, len(rest)
		case atValue && (r == '"' || r == '\''):
			size += strings.IndexRune(rest[1:], r) + 1
			piece = rest[:size]
		case atValue && closers[r] != 0:
			piece, open = "[", append(open, closers[r])
		case len(open) > 0 && r == open[len(open)-1] && !strings.HasSuffix(out.String(), "-"): // -> is an arrow
			if !endsValue(rest[size:]) {
				return line
			}
			piece, open = "]", open[:len(open)-1]
		}
		out.WriteString(piece)
		rest = rest[size:]
		if piece != " " {
			atValue = piece == "[" || piece == "{" || piece == "," || (piece == ":" || piece == "-") && strings.HasPrefix(rest, " ")
		}
	}
	if len(open) > 0 {
		return line
	}
	return out.String()
}

func endsValue(rest string) bool {
	trimmed := strings.TrimLeft(rest, " \t")
	first, _ := utf8.DecodeRuneInString(trimmed)
	return trimmed == "" || strings.ContainsRune("\n,]})>⟩\u3009", first) || first == '#' && trimmed != rest
}

var blockHeader = lazy.Regexp(`^\s*[|>][-+0-9]*(?:\s|$)`)

// essay puts a manual answer on one line. YAML would take the rest of a line from # on for a comment.
func essay(typed string) string {
	return strings.Join(strings.Fields(blockHeader().ReplaceAllString(typed, "")), " ")
}
