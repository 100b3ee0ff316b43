package fact

import (
	"cmp"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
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

// Amount reads a number, written as a decimal or a fraction.
func Amount(given yamldoc.Node) (float64, error) {
	word, err := given.Word()
	if err != nil {
		return 0, err
	}
	amount, _, ok := parseNumber(word)
	if !ok {
		return 0, given.Errorf("%q is not a number", word).Fix(numberAdvice)
	}
	return amount, nil
}

func matchMap(t Type, truth, answer *Map) Score {
	var score Score
	given := answer.byKey()
	unwritten := 0
	for i, key := range truth.Keys {
		value, ok := given[key]
		delete(given, key)
		switch {
		case ok && equal(*t.Elem, truth.Values[i], value):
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

// blank stands for an answer that was left out. It equals nothing.
type blank struct{}

// An answerReader turns an answer into the Go values of a fact. Where the answer means the same as
// the true value, it gives that value's spelling.
type answerReader struct {
	config *process.Config
	names  map[string]string // each process's name, by its lower case and by its id
	errs   yamldoc.Errors
}

func (r *answerReader) read(t Type, n yamldoc.Node, truth any) any {
	switch n.Kind() {
	case yamldoc.Absent, yamldoc.Blank:
		return blank{}
	case yamldoc.Null:
		return nil
	case yamldoc.Scalar:
		text, err := n.Text()
		if !r.errs.Add(err) || strings.TrimSpace(text) == "" {
			return blank{}
		}
	}
	switch t.Kind {
	case List, Set:
		return r.collection(t, n, truth)
	case ByProcess, ByName:
		return r.mapping(t, n, truth)
	}
	if items := n.Items(); n.Kind() == yamldoc.List && len(items) == 1 {
		return r.read(t, items[0], truth)
	}
	word, err := n.Word()
	if !r.errs.Add(err) {
		return blank{}
	}
	return r.scalar(t, n, word, truth)
}

func (r *answerReader) collection(t Type, n yamldoc.Node, truth any) any {
	like, _ := truth.([]any)
	items := []any{}
	peer := func() any { // the true item with which the next will be compared
		if t.Kind == Set {
			return like
		} else if len(items) < len(like) {
			return like[len(items)]
		}
		return nil
	}
	if n.Kind() == yamldoc.Scalar && t.Elem.Elem == nil {
		word, err := n.Word()
		r.errs.Add(err)
		if nothing, ok := emptiness(word, truth, items); ok && !slices.Contains(like, any(word)) {
			return nothing
		}
		for _, part := range splitList(word, t.Elem.Kind) {
			items = append(items, r.scalar(*t.Elem, n, part, peer()))
		}
	} else {
		for _, item := range n.Items() {
			items = append(items, r.read(*t.Elem, item, peer()))
		}
	}
	if t.Kind == List {
		return items
	}
	if t.Elem.Kind == Process {
		return inOrder(r.config.Names, items)
	}
	order := make([]string, len(like))
	for i, item := range like {
		order[i] = Format(item)
	}
	return inOrder(order, items)
}

func (r *answerReader) mapping(t Type, n yamldoc.Node, truth any) any {
	answer := &Map{}
	word, _ := n.Word() // Entries reports what is neither a word nor a mapping
	if nothing, ok := emptiness(word, truth, answer); ok {
		return nothing
	}
	entries, ok := r.entries(n)
	if !ok {
		return blank{}
	}
	like, _ := truth.(*Map)
	like = cmp.Or(like, &Map{})
	trueValues, given := like.byKey(), map[string]any{}
	spellings := map[string]string{}
	for _, key := range like.Keys {
		spellings[yamldoc.Fold(key)] = key
	}
	for _, e := range entries {
		key := e.Name
		if t.Kind == ByProcess {
			key = r.process(e.Key, key)
		} else if _, exact := trueValues[key]; !exact {
			key = cmp.Or(spellings[yamldoc.Fold(key)], key)
		}
		if _, twice := given[key]; twice && key != "" {
			r.errs.Add(e.Key.Errorf("%s has two answers", key).Fix("keep one of them"))
		}
		if value := r.read(*t.Elem, e.Value, trueValues[key]); value != (blank{}) {
			given[key], answer.Keys = value, append(answer.Keys, key)
		}
	}
	if len(entries) > 0 && len(given) == 0 {
		return blank{}
	}
	slices.SortFunc(answer.Keys, ranker(like.Keys))
	for _, key := range answer.Keys {
		answer.Values = append(answer.Values, given[key])
	}
	return answer
}

// entries reads a mapping, also where each entry has a dash before it.
func (r *answerReader) entries(n yamldoc.Node) (all []yamldoc.Entry, ok bool) {
	parts := []yamldoc.Node{n}
	if n.Kind() == yamldoc.List {
		parts = n.Items()
	}
	for _, part := range parts {
		entries, err := part.Entries()
		if !r.errs.Add(err) {
			return nil, false
		}
		all = append(all, entries...)
	}
	return all, true
}
