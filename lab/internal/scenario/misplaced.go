package scenario

import (
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// A home is somewhere other than this scenario's top level, with the keys that belong there.
type home struct {
	section   string // or else
	algorithm string
	keys      yamldoc.Keys
}

// homes lists them with the nearest first.
func (r *reader) homes() []home {
	script := home{section: string(inScript)}
	for _, v := range r.verbs {
		if r.allows(v, inScript) {
			script.keys = append(script.keys, v.keys(inScript)[0])
		}
	}
	homes := []home{script, {section: "network", keys: networkKeys}}
	for _, a := range r.Catalogue.Algorithms {
		homes = append(homes, home{algorithm: a.Name, keys: OwnKeys(a)})
	}
	return append(homes, home{algorithm: "any scenario that names a problem", keys: documentKeys([]process.Key{spec.TopologyKey, spec.SettingsKey})})
}

// withoutMisplaced reports the top-level keys that belong somewhere else, or are guesses at one that
// does, and drops them.
func (r *reader) withoutMisplaced(valid yamldoc.Keys) yamldoc.Node {
	root, homes := r.Source, r.homes()
	entries, _ := root.Entries() // reading the fields reports these errors
	for _, e := range entries {
		if _, atHome := valid.Guess(e.Name); atHome || r.errs.Full() {
			continue
		}
		if found, key := homesOf(e.Name, homes); found != nil && root.Get(e.Name).Exists() {
			root = root.With(e.Name, yamldoc.Node{})
			r.reportMisplaced(e, key, found)
		}
	}
	return root
}

// homesOf finds the key that a name stands for, and all of its homes.
func homesOf(name string, homes []home) (found []home, meant yamldoc.Key) {
	for _, h := range homes {
		if key, ok := h.keys.Guess(name); ok && (found == nil || key.Name == meant.Name) {
			found, meant = append(found, h), key
		}
	}
	return found, meant
}

func (r *reader) reportMisplaced(e yamldoc.Entry, key yamldoc.Key, homes []home) {
	spelt, section := yamldoc.Fold(e.Name) == yamldoc.Fold(key.Name), homes[0].section
	algorithms := process.Mapped(homes, func(h home) string { return h.algorithm })
	switch {
	case section != "" && spelt:
		r.errs.Add(e.Key.Errorf("%q cannot stand at the top level", e.Name).Fix("indent it under %s", section))
	case section == string(inScript):
		r.errs.Add(e.Key.Errorf("unknown key %q", e.Name).
			Fix("did you mean %q? (%s)\nit goes in the script, as in script: [{%[1]s: p1}]", key.Name, key.Doc))
	case section != "":
		r.errs.Add(e.Key.Errorf("unknown key %q", e.Name).Fix("did you mean %q? (%s)\nindent it under %s", key.Name, key.Doc, section))
	case r.Algorithm != nil:
		subject := "that"
		if !spelt {
			subject = key.Name
		}
		r.errs.Add(e.Key.Errorf("%s has no key %q", r.Algorithm.Name, e.Name).
			Fix("%s is a key of %s\n%s", subject, strings.Join(slices.Compact(algorithms), ", "), ownKeysAdvice(r.Algorithm)))
	}
}

func ownKeysAdvice(a *spec.Algorithm) string {
	keys := OwnKeys(a)
	if keys == nil {
		return a.Name + " has no keys of its own"
	}
	return a.Name + " takes " + process.Joined(keys, ", ", func(key yamldoc.Key) string { return key.Name })
}
