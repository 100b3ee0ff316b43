package assignment

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

// This file asks the lab what a scenario may say, so that the grader names no algorithm's keys or verbs.

// A Shape is what a key's value looks like.
type Shape int

// The shapes of values.
const (
	Value Shape = iota
	Number
	Flag
	Word // one of a key's Words
	Process
	Arrow // between two of the names that another key lists by process
)

// A Key is one of an algorithm's own keys, or an option of a step in the script.
type Key struct {
	Name     string
	Shape    Shape
	Least    int      // of a Number
	Words    []string // of a Word
	Several  bool     // it takes a list too
	Each     bool     // it has a value for each process
	Required bool
}

// A Verb is a kind of step in the script. Every step also takes at.
type Verb struct {
	Name    string
	Options []Key
}

// A Grammar is what the scenarios of one algorithm may say.
type Grammar struct {
	Keys    []Key // its own, apart from traitors
	Verbs   []Verb
	Timers  bool
	Network bool // its messages have delays
}

// schema is the part of JSON Schema that the lab's uses.
type schema struct {
	Type                 any
	Const                any
	Minimum              int
	Pattern              string
	Enum                 []any
	Required             []string
	AnyOf, AllOf         []*schema
	If, Then             *schema
	Properties           map[string]*schema
	AdditionalProperties json.RawMessage
}

var scenarioSchema = sync.OnceValue(func() (s *schema) {
	_ = json.Unmarshal(lab.ScenarioSchema(), &s) // a test reads every algorithm's keys from it
	return s
})

// key describes a property of an object. Of a value's several forms it takes the last, which is the most general.
func (s *schema) key(name string) Key {
	k := Key{Name: name, Required: slices.Contains(s.Required, name)}
	for form := s.Properties[name]; form != nil; {
		var inner *schema
		switch {
		case form.AnyOf != nil:
			inner = form.AnyOf[len(form.AnyOf)-1]
			k.Several = form.AnyOf[0].Type == "array" && inner.Type != "object"
		case form.Type == "object":
			k.Each = json.Unmarshal(form.AdditionalProperties, &inner) == nil
		case form.Type == "integer":
			k.Shape, k.Least = Number, form.Minimum
		case form.Type == "boolean":
			k.Shape = Flag
		case strings.Contains(form.Pattern, "→"):
			k.Shape = Arrow
		case form.Type == "string":
			k.Shape = Process
		}
		for _, word := range form.Enum {
			if text, ok := word.(string); ok {
				k.Shape, k.Words = Word, append(k.Words, text)
			}
		}
		form = inner
	}
	return k
}

// readGrammar finds the verbs and options of a sound scenario's algorithm by trying each on it.
func readGrammar(root yamldoc.Node, s *lab.Scenario) (g Grammar) {
	setup, nameKey := s.Setup(), "algorithm"
	if s.Algorithm().IsProblem() {
		nameKey = "problem"
	}
	for _, c := range scenarioSchema().AllOf {
		if c.If == nil || c.If.Properties[nameKey] == nil || c.If.Properties[nameKey].Const != s.Algorithm().Name() {
			continue
		}
		for _, name := range setup.Keys {
			if name != "traitors" {
				g.Keys = append(g.Keys, c.Then.key(name))
			}
		}
	}
	root = without(root, "script", "schedule")
	first, next := setup.Processes[0], setup.Processes[1%len(setup.Processes)] // which a ring links too
	accepts := func(section string, step ...string) bool {
		_, err := lab.LoadNode(root.With(section, Literal("{%s}", strings.Join(step, ", "))), lab.LoadOptions{})
		return err == nil
	}
	sample := func(k Key) string {
		return k.Name + ": " + map[Shape]string{Value: "1", Number: "1", Flag: "true", Word: strings.Join(k.Words[:min(1, len(k.Words))], ""), Process: next}[k.Shape]
	}
	for _, verb := range allVerbs() {
		step := []string{verb.Name + ": " + first}
		for _, k := range verb.Options {
			if k.Required {
				step = append(step, sample(k))
			}
		}
		if accepts("script", step...) {
			verb.Options = slices.DeleteFunc(verb.Options, func(k Key) bool { return !k.Required && !accepts("script", append(step, sample(k))...) })
			g.Verbs = append(g.Verbs, verb)
		}
	}
	g.Timers = accepts("schedule", "timeout: "+first)
	g.Network = accepts("network", "delay: 1")
	return g
}

// allVerbs lists the script's verbs of every problem. A step's first required key is its verb.
func allVerbs() (verbs []Verb) {
	script := scenarioSchema().Properties["script"].AnyOf
	for _, step := range script[len(script)-1].AnyOf {
		verb := Verb{Name: step.Required[0]}
		for _, name := range slices.Sorted(maps.Keys(step.Properties)) {
			if name != verb.Name && name != "at" {
				verb.Options = append(verb.Options, step.key(name))
			}
		}
		verbs = append(verbs, verb)
	}
	return verbs
}
