package yamldoc

import (
	"maps"
	"slices"
	"strings"

	"coordlab/internal/lazy"
)

// Key describes a key that a mapping may have. One table of them serves both
// [Node.Fields] and an editor's JSON Schema, so the two cannot drift apart.
type Key struct {
	Name     string
	Doc      string
	Required bool
	Schema   Schema // of its value; nil for any
	// Guesses are other words that people try for it, in the singular. None is
	// accepted, but each leads the error to this key.
	Guesses []string
}

// Keys is the table of all that a mapping may have.
type Keys []Key

// Schema is a JSON Schema, or a part of one, ready for encoding/json.
type Schema map[string]any

// Schema describes a mapping with these keys and no others.
func (keys Keys) Schema() Schema {
	properties := Schema{}
	required := []string{}
	for _, key := range keys {
		property := Schema{"description": key.Doc}
		maps.Copy(property, key.Schema)
		properties[key.Name] = property
		if key.Required {
			required = append(required, key.Name)
		}
	}
	return Schema{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

// Fields returns the values of a mapping by the names in keys, which it
// matches as [Fold] does. It reports keys that are unknown, repeated or
// missing, and returns the others all the same.
func (n Node) Fields(keys Keys) (map[string]Node, error) {
	var errs Errors
	entries, err := n.distinct(Fold)
	errs.Add(err)
	names := make([]string, len(keys))
	known := make(map[string]string, len(keys))
	for i, key := range keys {
		names[i], known[Fold(key.Name)] = key.Name, key.Name
	}
	fields := make(map[string]Node, min(len(keys), len(entries)))
	var misspelt []string
	for _, e := range entries {
		if name, ok := known[Fold(e.Name)]; ok {
			fields[name] = e.Value
		} else if !errs.Full() {
			fix, meant := keys.suggest(e.Name, names)
			misspelt = append(misspelt, meant...)
			if n.flow && e.Value.kind == Blank {
				fix = "between { and } a comma starts a new key: put a list in [ ], and text in quotes"
			}
			errs.Add(e.Key.Errorf("unknown key %q", e.Name).Fix("%s", fix))
		}
	}
	for _, key := range keys {
		if key.Required && n.kind == Map && err == nil && !fields[key.Name].Exists() && !slices.Contains(misspelt, key.Name) {
			errs.Add(n.Errorf("the key %q is missing", key.Name).Fix("add %s: %s", key.Name, key.Doc))
		}
	}
	return fields, errs.Err()
}

// Guess returns the key that name is the plural of, or that has it among its
// Guesses. Of several it takes the last, so the more special keys go last.
func (keys Keys) Guess(name string) (key Key, found bool) {
	name = Fold(name)
	for _, key := range slices.Backward(keys) {
		for _, guess := range append([]string{key.Name}, key.Guesses...) {
			if ending, ok := strings.CutPrefix(name, Fold(guess)); ok && (ending == "" || ending == "s" || ending == "es") {
				return key, true
			}
		}
	}
	return Key{}, false
}

// suggest prefers what a name means to what it looks like: "faulty" is no
// misspelling of "faults".
func (keys Keys) suggest(name string, names []string) (fix string, meant []string) {
	key, found := keys.Guess(name)
	if !found {
		return Suggest(name, names), nearest(name, names)
	}
	meant = []string{key.Name}
	if fix = didYouMean(meant); key.Doc != "" {
		fix += " (" + key.Doc + ")"
	}
	return fix, meant
}

// Entries returns the entries of a mapping whose keys are the writer's own, in
// order. It reports keys that are malformed or repeated, in any case, and
// returns the entries all the same. Reading the value of a repeated key, or of
// one that lacks the space after its colon, gives that error again.
func (n Node) Entries() ([]Entry, error) { return n.distinct(strings.ToLower) }

// Get returns the value of a key, matched as [Fold] does. It is absent if n is
// no mapping or lacks the key. If the key is repeated, reading it fails.
func (n Node) Get(key string) Node {
	var found Entry
	key = Fold(key)
	for _, e := range n.entries() {
		if Fold(e.Name) != key {
			continue
		}
		if found.Key.Exists() {
			return repeated(found, e)
		}
		found = e
	}
	return found.Value
}

func (n Node) distinct(identity func(string) string) ([]Entry, error) {
	if n.kind != Map && n.kind != Absent {
		return nil, n.notMapping()
	}
	var errs Errors
	entries, seen := slices.Grow([]Entry(nil), len(n.entries())), map[string]int{}
	for _, e := range n.entries() {
		if _, err := e.Key.word("a name as its key"); err != nil {
			errs.Add(err)
			continue
		}
		if e.Value.broken != nil {
			errs.Add(e.Value.broken)
		}
		if i, ok := seen[identity(e.Name)]; ok {
			entries[i].Value = repeated(entries[i], e)
			errs.Add(entries[i].Value.broken)
			continue
		}
		seen[identity(e.Name)] = len(entries)
		entries = append(entries, e)
	}
	return entries, errs.Err()
}

func repeated(first, again Entry) Node {
	return unreadable(again.Key.Errorf("the key %q is repeated", again.Name).
		Fix("it is also on line %d: keep one of them", first.Key.place.line))
}

func unreadable(err *Error) Node { return Node{kind: Scalar, place: err.place, broken: err} }

var tightColon = lazy.Regexp(`^([\pL_][\pL\pN_. -]*):(\S.*)$`)

func (n Node) notMapping() error {
	if n.broken != nil {
		return n.broken
	}
	if problem, fix := lookAlike(n.text); problem != "" {
		return n.Errorf("%s", problem).Fix("%s", fix)
	}
	if err := n.missingSpace(); err != nil {
		return err
	}
	err := n.needs("keys with values")
	switch n.kind {
	case List:
		return err.Fix(`write each as "key: value", without a dash or square brackets`)
	case Scalar:
		return err.Fix(`write each as "key: value"`)
	}
	return err
}

// missingSpace explains a scalar such as p2:u, which YAML takes as one word.
func (n Node) missingSpace() *Error {
	parts := tightColon().FindStringSubmatch(n.text)
	if parts == nil || n.quoted {
		return nil
	}
	value, _, _ := strings.Cut(parts[2], " ")
	return n.Errorf("a space is missing after the colon").Fix("write %s: %s", parts[1], value)
}
