package fact

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// The words that people write, as yamldoc.Fold leaves them.
var (
	bottomWords = []string{string(process.Bottom), "⟂", "|", "bottom", "\\bot"} // | is what remains of _|_
	nullWords   = []string{"undecided", "null", "n/a"}
	emptyWords  = []string{"none", "nobody", "noone", "nothing", "empty", "∅", "[]", "{}"}
	yesWords    = []string{"yes", "y", "true", "✓"}
	noWords     = []string{"no", "n", "false", "✗"}
	holdsWords  = slices.Concat(yesWords, []string{Holds, "hold", "held", "satisfied"})
	failsWords  = slices.Concat(noWords, []string{Violated, "violates", "fails", "failed", "broken", "doesnothold"})
)

func among(words []string, word string) bool { return slices.Contains(words, yamldoc.Fold(word)) }

// emptiness reads a word that stands for a whole list or map: null, or the empty one.
func emptiness(word string, truth, empty any) (value any, ok bool) {
	switch {
	case among(nullWords, word), among(emptyWords, word) && truth == nil:
		return nil, true
	case among(emptyWords, word):
		return empty, true
	}
	return nil, false
}

var (
	listMarks = lazy.Regexp(`,|;|->|→`)
	listGaps  = lazy.Regexp(`,|;|->|→|\s`)
)

// unbracket takes off the round or angle brackets in which books write a list or a vector.
func unbracket(text string) string {
	for _, pair := range [][2]string{{"(", ")"}, {"<", ">"}, {"⟨", "⟩"}} {
		if strings.HasPrefix(text, pair[0]) && strings.HasSuffix(text, pair[1]) {
			return text[len(pair[0]) : len(text)-len(pair[1])]
		}
	}
	return text
}

// splitList reads a list without brackets. Spaces separate items unless an item may hold one.
func splitList(text string, of Kind) []string {
	gaps := listGaps
	spaced := of == Text || of == Says || of == Number
	if spaced && (listMarks().MatchString(text) || strings.Contains(text, " /")) {
		gaps = listMarks
	}
	items := process.Mapped(gaps().Split(text, -1), strings.TrimSpace)
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// scalar reads one word. Truth is the value that it will be compared with, or all of a set's.
func (r *answerReader) scalar(t Type, n yamldoc.Node, word string, truth any) any {
	candidates, isSet := truth.([]any)
	if !isSet {
		candidates = []any{truth}
	}
	if t.Kind == Text {
		if text, ok := spelling(word, candidates); ok {
			return text
		}
	}
	switch {
	case r.errs.Full():
		return blank{}
	case t.Kind == Process && r.find(word) != "":
		return r.find(word)
	case among(nullWords, word), among(emptyWords, word) && (t.Kind != Int && t.Kind != Number || truth == nil):
		return nil
	case (t.Kind == Process || t.Kind == Text) && among(bottomWords, word):
		return string(process.Bottom)
	}
	switch t.Kind {
	case Int, Number:
		return r.number(t, n, word, candidates)
	case Bool, Property:
		return r.verdict(t, n, word)
	case Process:
		return r.process(n, word)
	case Says:
		return r.says(n, word, candidates)
	}
	return word
}

// spelling finds the true value that word spells. A scenario has no two values that differ only in
// case, so case never decides.
func spelling(word string, candidates []any) (string, bool) {
	if slices.Contains(candidates, any(word)) {
		return word, true
	}
	for _, candidate := range candidates {
		if text, ok := candidate.(string); ok && strings.EqualFold(text, word) {
			return text, true
		}
	}
	return word, false
}

func (r *answerReader) verdict(t Type, n yamldoc.Node, word string) any {
	switch {
	case t.Kind == Bool && (among(yesWords, word) || among(noWords, word)):
		return among(yesWords, word)
	case t.Kind == Bool:
		r.errs.Add(n.Errorf("%q is neither true nor false", word).Fix("write true or false"))
	case among(holdsWords, word):
		return Holds
	case among(failsWords, word):
		return Violated
	case strings.EqualFold(word, Unknown):
		return Unknown
	default:
		r.errs.Add(n.Errorf("%q is not a verdict", word).Fix("write %s or %s", Holds, Violated))
	}
	return blank{}
}

const numberAdvice = "write one such as 12, 0.25 or 1/3"

var numberForm = lazy.Regexp(`^([-+]?(?:\d+|\d*\.(\d+)))(?: */ *(\d+|\d*\.\d+))?$`)

// parseNumber also returns the places of a decimal, which is 0 for a fraction.
func parseNumber(word string) (value float64, places int, ok bool) {
	parts := numberForm().FindStringSubmatch(word)
	if parts == nil {
		return 0, 0, false
	}
	value, err := strconv.ParseFloat(parts[1], 64)
	places = len(parts[2])
	if parts[3] != "" {
		divisor, _ := strconv.ParseFloat(parts[3], 64)
		value, places = value/divisor, 0
	}
	return value, places, err == nil && math.Abs(value) < 1<<53
}

func (r *answerReader) number(t Type, n yamldoc.Node, word string, candidates []any) any {
	if strings.EqualFold(word, Unknown) && (slices.Contains(candidates, any(Unknown)) || slices.Contains(candidates, nil)) {
		return Unknown
	}
	value, places, ok := parseNumber(word)
	if among(emptyWords, word) {
		value, ok = 0, true
	}
	if !ok {
		advice := numberAdvice
		if strings.Count(word, "(") != strings.Count(word, ")") { // YAML has split it at its commas
			advice = "between braces, write a list in square brackets, as [2, 1, 0]"
		}
		r.errs.Add(n.Errorf("%q is not a number", word).Fix("%s", advice))
		return blank{}
	}
	if t.Kind == Int && value == math.Trunc(value) {
		return int(value)
	}
	const noise = 1e-9
	tolerance := noise
	if places >= 2 && value != 0 { // it may have been rounded
		tolerance += math.Pow10(-places) / 2
	}
	for _, candidate := range candidates {
		if exact, ok := candidate.(float64); ok && (math.Abs(exact-value) <= tolerance || word == Format(exact)) {
			return exact
		}
	}
	return value
}

// find returns the name of the process with this name or id, or "".
func (r *answerReader) find(word string) string {
	if r.names == nil {
		r.names = map[string]string{}
		for p, id := range r.config.IDs {
			r.names[strconv.Itoa(id)] = r.config.Names[p]
		}
		for _, name := range r.config.Names {
			r.names[strings.ToLower(name)] = name
		}
	}
	return r.names[strings.ToLower(word)]
}

func (r *answerReader) process(n yamldoc.Node, word string) string {
	name := r.find(word)
	if name == "" && !r.errs.Full() {
		r.errs.Add(n.Errorf("no process has the name or id %q", word).
			Fix("%s", r.config.Format("the processes are %v", r.config.Everyone())))
	}
	return name
}

// says reads 3:1:u, in which a name may stand for an id.
func (r *answerReader) says(n yamldoc.Node, word string, candidates []any) any {
	parts := process.Mapped(strings.Split(word, ":"), strings.TrimSpace)
	last := len(parts) - 1
	if last == 0 || slices.Contains(parts, "") {
		r.errs.Add(n.Errorf("%q is not in the says notation", word).Fix(`write ids and then a value: 3:1:u reads "3 says 1 says u"`))
		return blank{}
	}
	for i, part := range parts[:last] {
		if p := slices.Index(r.config.Names[:r.config.N], r.process(n, part)); p >= 0 {
			parts[i] = strconv.Itoa(r.config.IDs[p])
		}
	}
	if text, exact := spelling(strings.Join(parts, ":"), candidates); exact {
		return text
	}
	if among(bottomWords, parts[last]) {
		parts[last] = string(process.Bottom)
	}
	text, _ := spelling(strings.Join(parts, ":"), candidates)
	return text
}
