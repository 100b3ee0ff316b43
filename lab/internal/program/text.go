package program

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"coordlab/lab/internal/process"
)

// safe makes a program's text fit to print on one line: no terminal would act on any of it, and it
// has at most limit characters.
func safe(text string, limit int) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case limit <= 0:
			return b.String() + "..."
		case r == '\t':
			b.WriteByte(' ')
		case unicode.IsGraphic(r):
			b.WriteRune(r)
		default:
			escape := strings.Trim(strconv.QuoteRune(r), "'")
			b.WriteString(escape)
			limit -= len(escape) - 1
		}
		limit--
	}
	return b.String()
}

// plain says whether a name or value can stand in a trace and a scenario just as it is.
func plain(text string, limit int) bool {
	return text != "" && len(text) <= limit && text == strings.TrimSpace(text) && text == safe(text, limit)
}

// quote shows a value as the program wrote it.
func quote(value any) string {
	if text, ok := value.(string); ok {
		return `"` + safe(text, shownLabel) + `"`
	}
	return safe(canonical(value), shownLabel)
}

// excerpt sets a program's output under a heading. Of a long one it keeps both ends, since some
// languages put the cause first and others last.
func excerpt(heading, output string) string {
	output = strings.Trim(strings.ReplaceAll(output, "\r\n", "\n"), "\n")
	if strings.TrimSpace(output) == "" {
		return ""
	}
	lines := strings.Split(output, "\n")
	if half := shownErrorLines / 2; len(lines) > shownErrorLines {
		lines = append(append(lines[:half:half], "..."), lines[len(lines)-half:]...)
	}
	indented := func(line string) string { return strings.TrimRight("\n  "+safe(line, shownText), " ") }
	return "\n" + heading + ":" + process.Joined(lines, "", indented)
}

// mistake says what a program did wrong, and on a line of its own what to do about it.
func mistake(problem, fix string, values ...any) error {
	return fmt.Errorf(problem+"\n"+fix, values...)
}

// oneOf lists the choices, or the first of very many.
func oneOf(choices []string) string {
	const most = 12
	if len(choices) > most {
		choices = append(slices.Clip(choices[:most-2]), "...", choices[len(choices)-1])
	}
	return process.Phrase(choices, "or")
}
