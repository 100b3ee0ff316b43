package process

import "strings"

// Joined writes each item, with a separator between them.
func Joined[T any](items []T, separator string, text func(T) string) string {
	return strings.Join(Mapped(items, text), separator)
}

// Brief is AppendList for items that are texts already.
func Brief(n int, item func(i int) string) string {
	return string(AppendList(nil, n, func(b []byte, i int) []byte { return append(b, item(i)...) }))
}

// Phrase writes words with a conjunction before the last: "a, b or c".
func Phrase(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}
