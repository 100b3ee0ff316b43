package examine

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// A Subject is what scenarios are made up for. It turns drafts into them.
type Subject struct {
	Catalogue *spec.Catalogue
	Algorithm *spec.Algorithm
	// Keep has the keys that every scenario takes, in place of a draft's own.
	Keep yamldoc.Node
	// Names, if set, are the processes of every scenario, because Keep speaks of them.
	Names []string

	bare // if the algorithm is
}

// Of is an algorithm with its usual rules.
func Of(c *spec.Catalogue, a *spec.Algorithm) Subject {
	return Subject{Catalogue: c, Algorithm: a, Keep: document(plain(a.Name), a.Key())}
}

// Like is a scenario's algorithm, with the other rules that its keys choose.
func Like(c *spec.Catalogue, s *scenario.Scenario) Subject {
	subject := Of(c, s.Algorithm)
	for _, key := range s.Algorithm.Keys {
		if key.ChoosesRules() {
			subject.Keep = subject.Keep.With(key.Name, s.Source.Get(key.Name))
		}
	}
	if s.Algorithm.Bare() {
		subject.keep(s)
	}
	return subject
}

// Exam is the algorithm's own, or else its problem's.
func (u Subject) Exam() spec.Exam {
	switch a := u.Algorithm; {
	case a.Exam != nil:
		return a.Exam()
	case a.Problem.Exam != nil:
		return u.withFaults(a.Problem.Exam())
	}
	return spec.Exam{}
}

// Draw makes up a draft for n processes, with a seed for its delays and lies.
func (u Subject) Draw(draw spec.Draw, d *spec.Dice, n int) spec.Draft {
	if u.Names != nil {
		n = len(u.Names)
	}
	draft := draw(d, n)
	draft["processes"], draft["seed"] = n, d.Between(1, 999)
	if u.Algorithm.Bare() {
		u.fit(draft)
	}
	return draft
}

// Read checks a draft as any scenario is checked. The scenario's Source writes it as YAML.
func (u Subject) Read(draft spec.Draft) (*scenario.Scenario, error) {
	root := u.encode(draft, 0)
	if u.Names != nil {
		root.Content[1] = u.encode(u.Names, 1)
	}
	drawn, whole := document(root), u.Keep
	entries, _ := drawn.Entries() // a map has no key twice
	for _, e := range entries {
		if !whole.Get(e.Name).Exists() {
			whole = whole.With(e.Name, e.Value)
		}
	}
	return scenario.Read(u.Catalogue, whole, scenario.Options{})
}

// document reads what was built here, under some keys. It is well formed, so that cannot fail.
func document(n *yaml.Node, under ...string) yamldoc.Node {
	for _, key := range under {
		n = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{plain(key), n}}
	}
	text, _ := yaml.Marshal(n)
	root, _ := yamldoc.Parse("a made-up scenario", text)
	return root
}

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// encode lays a draft out as people write scenarios: one line for each key, and for each step.
func (u Subject) encode(value any, depth int) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	if depth > 0 {
		n.Style = yaml.FlowStyle
	}
	switch value := value.(type) {
	case process.Ref:
		return plain(u.name(value))
	case spec.Draft:
		for _, key := range orderedKeys(value) {
			n.Content = append(n.Content, plain(key), u.encode(value[key], depth+1))
		}
	case spec.ByProcess:
		for _, p := range slices.Sorted(maps.Keys(value)) {
			n.Content = append(n.Content, plain(u.name(p)), u.encode(value[p], depth+1))
		}
	default:
		list := reflect.ValueOf(value)
		if list.Kind() != reflect.Slice {
			return plain(fmt.Sprint(value))
		}
		if _, steps := value.([]spec.Draft); steps && depth == 1 {
			n.Style = 0
		}
		n.Kind = yaml.SequenceNode
		for i := range list.Len() {
			n.Content = append(n.Content, u.encode(list.Index(i).Interface(), depth+1))
		}
	}
	return n
}

func (u Subject) name(p process.Ref) string {
	if u.Names != nil {
		return u.Names[p]
	}
	return "p" + strconv.Itoa(int(p)+1)
}

// orderedKeys puts first those that say who, and last the lists of steps.
func orderedKeys(draft spec.Draft) []string {
	rank := func(key string) int {
		switch draft[key].(type) {
		case process.Ref, []process.Ref:
			return 1
		case []spec.Draft:
			return 3
		}
		if key == "processes" {
			return 0
		}
		return 2
	}
	return slices.SortedFunc(maps.Keys(draft), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) })
}
