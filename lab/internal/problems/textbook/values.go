package textbook

import (
	"cmp"
	"math/big"
	"slices"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/process"
)

// Majority returns the value that more than half hold, or else the fallback.
func Majority(values []Value, fallback Value) Value {
	// Unlike values cancel in pairs, so only a value that is left over can have a majority.
	leader, lead := fallback, 0
	for _, v := range values {
		switch {
		case lead == 0:
			leader, lead = v, 1
		case v == leader:
			lead++
		default:
			lead--
		}
	}
	if 2*Occurrences(values, leader) > len(values) {
		return leader
	}
	return fallback
}

// Plurality returns the most frequent value, or ⊥ if there is a tie.
func Plurality(values []Value) Value {
	counts := map[Value]int{}
	winner, most := process.Bottom, 0
	for _, v := range values {
		counts[v]++
		if counts[v] > most {
			winner, most = v, counts[v]
		} else if counts[v] == most {
			winner = process.Bottom
		}
	}
	return winner
}

func Occurrences(values []Value, wanted Value) int {
	n := 0
	for _, v := range values {
		if v == wanted {
			n++
		}
	}
	return n
}

var number = lazy.Regexp(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$`)

// Ascending returns the values in order: as numbers if all are, and otherwise as text.
func Ascending(values []Value) []Value {
	sorted := slices.Sorted(slices.Values(values))
	numbers := map[Value]*big.Rat{}
	for _, v := range sorted {
		if !number().MatchString(string(v)) {
			return sorted
		}
		numbers[v], _ = new(big.Rat).SetString(string(v))
	}
	slices.SortStableFunc(sorted, func(a, b Value) int { return numbers[a].Cmp(numbers[b]) })
	return sorted
}

// byLength is the order of a set of values. Shorter ones come first, so that 9 stands before 10.
func byLength(a, b Value) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// Unknown returns the members of one set of values that another lacks.
func Unknown(values, known []Value) []Value {
	var news []Value
	for _, v := range values {
		for len(known) > 0 && known[0] != v && byLength(known[0], v) < 0 {
			known = known[1:]
		}
		if len(known) > 0 && known[0] == v {
			known = known[1:]
		} else {
			news = append(news, v)
		}
	}
	return news
}

// HasValue says whether a set of values has one.
func HasValue(set []Value, v Value) bool {
	_, found := slices.BinarySearchFunc(set, v, byLength)
	return found
}

// WithValue adds a value that it lacks to a set of values.
func WithValue(set []Value, v Value) []Value { return Inserted(set, v, byLength) }
