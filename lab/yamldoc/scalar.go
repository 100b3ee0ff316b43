package yamldoc

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"coordlab/internal/lazy"
)

// Text returns a scalar as prose, such as a title: it may have several lines,
// but no control characters.
func (n Node) Text() (string, error) { return n.scalar("some text") }

// Word returns a scalar that is a name or a value. It is one line, without the
// look-alike punctuation of word processors, and never empty.
func (n Node) Word() (string, error) { return n.word("a single value") }

// Int returns a whole number from least to most. It is always decimal, and may
// be quoted.
func (n Node) Int(least, most int) (int, error) {
	const want = "a whole number"
	text, err := n.word(want)
	if err != nil || !n.Exists() {
		return 0, err
	}
	if !wholeNumber().MatchString(text) {
		return 0, n.needs(want)
	}
	digits, _, _ := strings.Cut(text, ".")
	value, err := strconv.Atoi(digits)
	switch {
	case value < least:
		return 0, n.Errorf("%s must be at least %d, not %s", n.subject(), least, text)
	case value > most || err != nil:
		return 0, n.Errorf("%s must be at most %d, not %s", n.subject(), most, text)
	}
	return value, nil
}

var (
	// 1.000 is left out: to many people it is a thousand.
	wholeNumber = lazy.Regexp(`^[-+]?[0-9]+(\.00?)?$`)
	decimal     = lazy.Regexp(`^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)$`)
)

// Float returns a decimal number, which may be quoted.
func (n Node) Float() (float64, error) {
	const want = "a number, such as 2 or 0.5"
	text, err := n.word(want)
	if err != nil || !n.Exists() {
		return 0, err
	}
	value, _ := strconv.ParseFloat(text, 64)
	if !decimal().MatchString(text) || math.IsInf(value, 0) {
		return 0, n.needs(want)
	}
	return value, nil
}

// Bool reads true, yes or on, and false, no or off, in any case.
func (n Node) Bool() (bool, error) {
	const want = "true or false"
	text, err := n.word(want)
	if err != nil || !n.Exists() {
		return false, err
	}
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, n.needs(want)
}

// Choice returns the one of choices that n spells, as [Fold] compares them.
// What names their kind in an error, such as "algorithm".
func (n Node) Choice(what string, choices ...string) (string, error) {
	text, err := n.word("one of " + sentence(choices))
	if err != nil || !n.Exists() {
		return "", err
	}
	folded := Fold(text)
	for _, choice := range choices {
		if Fold(choice) == folded {
			return choice, nil
		}
	}
	return "", n.Errorf("no %s is called %q", what, text).Fix("%s", Suggest(text, choices))
}

func (n Node) scalar(want string) (string, error) {
	if n.broken != nil {
		return "", n.broken
	}
	if n.kind != Scalar && n.kind != Absent {
		return "", n.needs(want)
	}
	for _, r := range n.text {
		if r == utf8.RuneError {
			return "", n.Errorf("this is not UTF-8 text").Fix("save the file with the encoding UTF-8").notPlainText()
		}
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return "", n.Errorf("this holds the control character %U", r).Fix("remove it")
		}
	}
	return n.text, nil
}

func (n Node) word(want string) (string, error) {
	text, err := n.scalar(want)
	if err != nil || !n.Exists() {
		return "", err
	}
	text = strings.TrimSpace(strings.ReplaceAll(text, "\t", " "))
	if text == "" || strings.Contains(text, "\n") {
		return "", n.needs(want)
	}
	if problem, fix := lookAlike(text); problem != "" {
		return "", n.Errorf("%s", problem).Fix("%s", fix)
	}
	return text, nil
}

// lookAlike names the first character of text that only looks like YAML.
func lookAlike(text string) (problem, fix string) {
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
		case strings.ContainsRune(curlyQuotes, r):
			return fmt.Sprintf("%c is a curly quote", r), `type a straight quote (") instead, or none`
		case '！' <= r && r <= '～':
			const toASCII = '：' - ':'
			return fmt.Sprintf("%c is a full-width character", r), fmt.Sprintf(`type "%c" instead`, r-toASCII)
		case unicode.Is(unicode.Bidi_Control, r), unicode.Is(unicode.Join_Control, r):
			return fmt.Sprintf("this holds the invisible character %U", r), "delete it and type it again"
		}
	}
	return "", ""
}

// needs reports that n is not what is wanted, with the likeliest cause.
func (n Node) needs(want string) *Error {
	switch n.kind {
	case Blank:
		return n.Errorf("%s has no value", n.subject()).Fix("give it %s, or remove it", want)
	case List:
		return n.Errorf("%s needs %s, not a list", n.subject(), want)
	case Map:
		return n.Errorf("%s needs %s, not keys with values", n.subject(), want)
	}
	return n.Errorf("%s needs %s, not %q", n.subject(), want, n.text)
}

func (n Node) subject() string {
	if n.label == "" {
		return "this"
	}
	return strconv.Quote(clip(n.label, 40))
}
