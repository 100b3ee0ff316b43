package fact

import (
	"cmp"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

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
	case ByProcess, ByName, Record:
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
	if n.Kind() == yamldoc.Scalar && !t.Elem.Compound() {
		word, err := n.Word()
		r.errs.Add(err)
		if nothing, ok := emptiness(word, truth, items); ok && !slices.Contains(like, any(word)) {
			return nothing
		}
		parts := splitList(unbracket(word), t.Elem.Kind)
		if _, whole := spelling(word, like); whole {
			parts = []string{word}
		}
		if len(parts) == 0 {
			return blank{}
		}
		for _, part := range parts {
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
	return inOrder(process.Mapped(like, Format), items)
}

func (r *answerReader) mapping(t Type, n yamldoc.Node, truth any) any {
	answer := &Map{}
	word, _ := n.Word() // Entries reports what is neither a word nor a mapping
	if nothing, ok := emptiness(word, truth, answer); ok {
		return nothing
	}
	if items := n.Items(); t.Kind == ByProcess && n.Kind() == yamldoc.List && len(items) > 0 && items[0].Kind() != yamldoc.Map {
		return r.inProcessOrder(t, n, truth)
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
			// YAML takes {request=6} for a key without a value, but it is no blank.
			if e.Value.Kind() == yamldoc.Blank && strings.ContainsAny(key, "=0123456789") {
				r.errs.Add(e.Key.Errorf("%q is not a name with its value", key).Fix(`write each as "name: value"`))
			}
		}
		if _, twice := given[key]; twice && key != "" {
			r.errs.Add(e.Key.Errorf("%s has two answers", key).Fix("keep one of them"))
		}
		if value := r.read(t.At(key), e.Value, trueValues[key]); value != (blank{}) {
			given[key], answer.Keys = value, append(answer.Keys, key)
		}
	}
	if len(entries) > 0 && len(given) == 0 {
		return blank{}
	}
	slices.SortFunc(answer.Keys, ranker(like.Keys))
	answer.Values = process.Mapped(answer.Keys, func(key string) any { return given[key] })
	return answer
}

// inProcessOrder reads a list as a map by process, if it has an item for each of the true entries.
func (r *answerReader) inProcessOrder(t Type, n yamldoc.Node, truth any) any {
	like, known := truth.(*Map)
	if !known {
		return r.collection(Type{Kind: List, Elem: t.Elem}, n, nil)
	}
	values := r.collection(Type{Kind: List, Elem: t.Elem}, n, like.Values).([]any)
	if len(values) != len(like.Keys) {
		r.errs.Add(n.Errorf("this list does not have one item for each process that the fact covers").
			Fix(`name the processes, each as "name: value"`))
		return blank{}
	}
	return &Map{Keys: like.Keys, Values: values}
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
