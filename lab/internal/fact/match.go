package fact

import (
	"cmp"
	"slices"
	"strings"

	"coordlab/lab/yamldoc"
)

// A Score says how much of an answer is right.
type Score struct {
	// Right of Of parts are. A map has a part for each of its entries and for each extra key given,
	// so that guessing more costs. Anything else is one part.
	Right, Of int
	Given     string   // the answer as Format writes it, so that equal answers look alike
	Wrong     []string // a map's keys that are wrong, missing or extra
}

// Match compares an answer with a fact by meaning. A blank answer is wrong. The error is for one
// that is not of the fact's type.
func Match(f Fact, given yamldoc.Node) (Score, error) {
	r := answerReader{config: f.Config}
	value := r.read(f.Type, given, f.Value)
	score := Score{Of: 1}
	truth, isMap := f.Value.(*Map)
	if isMap {
		score.Of = max(len(truth.Keys), 1)
	}
	if err := r.errs.Err(); err != nil || value == (blank{}) {
		return score, err
	}
	if answer, ok := value.(*Map); ok && isMap {
		score = matchMap(f.Type, truth, answer)
	} else if equal(f.Type, f.Value, value) {
		score.Right = 1
	}
	score.Given = Format(value)
	return score, nil
}

func matchMap(t Type, truth, answer *Map) Score {
	var score Score
	given := answer.byKey()
	unwritten := 0
	for i, key := range truth.Keys {
		value, ok := given[key]
		delete(given, key)
		switch {
		case ok && equal(t.At(key), truth.Values[i], value):
			score.Right++
		case !ok && isZeroCount(t, truth.Values[i]):
			unwritten++
		default:
			score.Wrong = append(score.Wrong, key)
		}
	}
	for i, key := range answer.Keys {
		if _, extra := given[key]; extra && !isZeroCount(t, answer.Values[i]) {
			score.Wrong = append(score.Wrong, key)
		}
	}
	score.Of = score.Right + unwritten + len(score.Wrong)
	switch {
	case len(score.Wrong) == 0:
		score.Of = max(score.Of, 1)
		score.Right = score.Of
	case score.Right > 0: // a count of 0 goes without saying, but only beside a right one
		score.Right += unwritten
	}
	return score
}

func isZeroCount(t Type, value any) bool { return t.Kind == ByName && value == 0 }

func (m *Map) byKey() map[string]any {
	values := make(map[string]any, len(m.Keys))
	for i, key := range m.Keys {
		values[key] = m.Values[i]
	}
	return values
}

// equal compares a fact's value with one that answerReader has put in the same terms.
func equal(t Type, truth, answer any) bool {
	switch truth := truth.(type) {
	case *Map:
		answer, ok := answer.(*Map)
		return ok && len(matchMap(t, truth, answer).Wrong) == 0
	case []any:
		answer, ok := answer.([]any)
		if t.Kind == Set {
			truth, answer = inOrder(nil, truth), inOrder(nil, answer)
		}
		return ok && slices.EqualFunc(truth, answer, func(a, b any) bool { return equal(*t.Elem, a, b) })
	}
	return truth == answer
}

// inOrder returns the members of a set once each: in the order of like, and any others after those.
func inOrder(like []string, members []any) []any {
	rank := ranker(like)
	members = slices.SortedFunc(slices.Values(members), func(a, b any) int { return rank(Format(a), Format(b)) })
	return slices.CompactFunc(members, func(a, b any) bool { return Format(a) == Format(b) })
}

func ranker(order []string) func(a, b string) int {
	place := make(map[string]int, len(order))
	for i, name := range order {
		place[name] = i - len(order)
	}
	return func(a, b string) int { return cmp.Or(cmp.Compare(place[a], place[b]), strings.Compare(a, b)) }
}
