package yamldoc

import (
	"fmt"
	"slices"
	"strconv"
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

// Suggest words the fix for a name that is none of choices: those of them
// that are near it if there are any, and otherwise the list.
func Suggest(name string, choices []string) string {
	if near := nearest(name, choices); near != nil {
		return didYouMean(near)
	}
	if len(choices) == 0 {
		return "remove it"
	}
	return "use " + sentence(choices)
}

func didYouMean(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return "did you mean " + sentence(quoted) + "?"
}

// nearest returns the choice that name misspells, or else the few that it
// shortens, or else the few that have most of its words.
func nearest(name string, choices []string) []string {
	const longest, few = 64, 7 // distance costs the product of the lengths
	words := wordsOf(name)
	name = Fold(name)
	length := utf8.RuneCountInString(name)
	if length > longest {
		return nil
	}
	least, most := (length+1)/3+1, 1
	var misspelt, longer, related []string
	for _, choice := range choices {
		folded := Fold(clip(choice, longest))
		if d := levenshtein.ComputeDistance(name, folded); d < least {
			misspelt, least = []string{choice}, d
		}
		if length > 2 && len(folded) > 2 && (strings.Contains(folded, name) || strings.HasPrefix(name, folded)) {
			longer = append(longer, choice)
		}
		shared := slices.DeleteFunc(wordsOf(clip(choice, longest)), func(word string) bool { return !slices.Contains(words, word) })
		if len(shared) > most {
			related, most = nil, len(shared)
		}
		if len(shared) == most {
			related = append(related, choice)
		}
	}
	for _, near := range [][]string{misspelt, longer, related} {
		if len(near) == 1 || near != nil && len(near) <= few && len(near) < len(choices) {
			return near
		}
	}
	return nil
}

// wordsOf splits a name into its words of three letters or more.
func wordsOf(name string) []string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.DeleteFunc(words, func(word string) bool { return len(word) < 3 })
}

// sentence joins words as "a, b or c".
func sentence(words []string) string {
	const most = 30
	switch n := len(words); {
	case n > most:
		return fmt.Sprintf("%s or %d more", strings.Join(words[:most], ", "), n-most)
	case n > 1:
		return strings.Join(words[:n-1], ", ") + " or " + words[n-1]
	}
	return strings.Join(words, "")
}
