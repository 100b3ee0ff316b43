package scenario

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// claim reads what a traitor says in place of the truth.
func (r *reader) claim(n yamldoc.Node, word string) process.Value {
	switch v := process.Value(strings.ToLower(word)); v {
	case world.Random:
		r.Generated(string(v))
		return v
	case world.Silent:
		return v
	}
	if _, known := r.values[strings.ToLower(word)]; !known {
		r.errs.Add(r.checkNewLie(n, word))
	}
	return r.checkValue(n, word)
}

// checkNewLie refuses a value that nobody else has and that was surely meant as something else.
func (r *reader) checkNewLie(n yamldoc.Node, word string) error {
	if !r.isUnknown(word) {
		return n.Errorf("%s is a process, and this needs what the traitor says", word).Fix("for a lie to it, write {%s: u}", word)
	}
	for _, keyword := range []string{string(world.Silent), string(world.Random)} {
		if len(word) <= len(keyword)+2 && levenshtein.ComputeDistance(strings.ToLower(word), keyword) <= 2 {
			return n.Errorf("%q would be sent as a value", word).Fix("did you mean %q? If not, choose a value less like it", keyword)
		}
	}
	return nil
}

func (r *reader) Value(n yamldoc.Node) process.Value { return r.checkValue(n, r.Word(n)) }

func (r *reader) checkValue(n yamldoc.Node, word string) process.Value {
	lower := strings.ToLower(word)
	earlier, seen := r.values[lower]
	switch {
	case lower == "bottom":
		return process.Bottom
	case word == "":
	case slices.Contains([]string{string(world.Silent), string(world.Random), everyone, "undecided", "null"}, lower):
		r.errs.Add(n.Errorf("%q is a reserved word", word).Fix("choose another value"))
	case utf8.RuneCountInString(word) > maxNameLength:
		r.errs.Add(n.Errorf("this value passes the limit of %d characters", maxNameLength))
	case strings.ContainsAny(word, ":,[]{}"):
		r.errs.Add(n.Errorf("%q cannot be a value", word).Fix("leave out colons, commas and brackets"))
	case seen && string(earlier) != word:
		r.errs.Add(n.Errorf("%q and %q differ only in letter case", word, string(earlier)).
			Fix("spell them alike if they are one value, and otherwise rename one"))
	default:
		r.values[lower] = process.Value(word)
	}
	return process.Value(word)
}

// listValues fills in Scenario.Values. A random lie is drawn by position, so the order is part of
// the format, and does not depend on the order of keys in the file.
func (r *reader) listValues() {
	var first, defaults []process.Value
	if r.Algorithm != nil {
		for _, key := range r.Algorithm.Keys {
			switch v := r.Config.Keys[key.Name].(type) {
			case []process.Value:
				first = append(first, v...)
			case process.Value:
				if key.Required() {
					first = append(first, v)
				} else if v != process.Bottom {
					defaults = append(defaults, v)
				}
			}
		}
	}
	var told []process.Value
	for p := range r.Traitors.All() {
		told = append(told, valuesOf(r.Lies[p])...)
	}
	seen := map[process.Value]bool{"": true, world.Silent: true, world.Random: true}
	for _, v := range slices.Concat(first, told, r.Explore.Values, defaults) {
		if !seen[v] {
			seen[v], r.Values = true, append(r.Values, v)
		}
	}
	if r.Explore.Values == nil {
		r.Explore.Values = r.Values
	}
}

func valuesOf(l *world.Lies) (values []process.Value) {
	if l == nil {
		return nil
	}
	lies := process.Mapped(slices.Sorted(maps.Keys(l.To)), func(to process.Ref) world.Lie { return l.To[to] })
	if l.All != nil {
		lies = append(lies, *l.All)
	}
	for _, lie := range lies {
		values = append(values, lie.Every)
		for _, chain := range lie.Chains {
			values = append(values, chain.Value)
		}
	}
	return values
}
