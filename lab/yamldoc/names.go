package yamldoc

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Fold returns the form in which keys and keywords are compared: in lower
// case, without spaces, dashes and underscores.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == ' ' || r == '-' || r == '–' || r == '—' || r == '‐' || r == '‑' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Suggest words the fix for a name that is none of choices: the nearest of
// them if one is near, and otherwise the list.
func Suggest(name string, choices []string) string {
	if near := nearest(name, choices); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	if len(choices) == 0 {
		return "remove it"
	}
	return "use " + sentence(choices, "or")
}

// nearest returns the choice that name misspells or shortens, or "".
func nearest(name string, choices []string) string {
	const longest = 64 // distance costs the product of the lengths
	name = Fold(name)
	length := utf8.RuneCountInString(name)
	if length > longest {
		return ""
	}
	best, least := "", (length+1)/3+1
	var longer []string
	for _, choice := range choices {
		folded := Fold(clip(choice, longest))
		if d := levenshtein.ComputeDistance(name, folded); d < least {
			best, least = choice, d
		}
		if length > 2 && len(folded) > 2 && (strings.Contains(folded, name) || strings.HasPrefix(name, folded)) {
			longer = append(longer, choice)
		}
	}
	if best == "" && len(longer) == 1 {
		return longer[0]
	}
	return best
}

// sentence joins words as "a, b or c".
func sentence(words []string, last string) string {
	const most = 30
	switch n := len(words); {
	case n > most:
		return fmt.Sprintf("%s %s %d more", strings.Join(words[:most], ", "), last, n-most)
	case n > 1:
		return strings.Join(words[:n-1], ", ") + " " + last + " " + words[n-1]
	}
	return strings.Join(words, "")
}
