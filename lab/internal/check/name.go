package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// A Name is a fact's name, checked against a scenario: decisions.p2, or at.4.state.p1.queue.
type Name struct {
	fact.Def      // with the whole name, as the lab spells it
	At       int  // the tick at whose end to look, or scenario.Never
	Inner    bool // it looks inside the built-in algorithm
	value    func(r *Run) any
	keys     []string // of a map by name, if they are known
}

// A NameError says why a name is not that of a fact.
type NameError struct {
	Problem, Fix string
	Group        bool // the name is the beginning of several facts' names
}

func (e *NameError) Error() string { return e.Problem + "\n    " + e.Fix }

// Fact computes the fact from a run, which must have stopped at tick At if that is set. An entry
// that the run does not have, such as a traitor's decision, is null.
func (n *Name) Fact(r *Run) fact.Fact {
	return fact.Fact{Def: n.Def, Value: n.value(r), Config: r.Config}
}

// Timeless is the name without its tick: messages for at.4.messages.
func (n *Name) Timeless() string {
	if n.At == scenario.Never {
		return n.Name
	}
	return strings.SplitN(n.Name, ".", 3)[2]
}

// ParseName resolves a fact's name. It forgives letter case, and hyphens or spaces for underscores.
func ParseName(s *scenario.Scenario, text string) (*Name, *NameError) {
	parts := strings.Split(strings.TrimSpace(text), ".")
	at, prefix := scenario.Never, ""
	if same(parts[0], "at") {
		tick, err := strconv.Atoi(parts[min(1, len(parts)-1)])
		if err != nil || tick < 0 || len(parts) < 3 {
			return nil, &NameError{Problem: fmt.Sprintf("%q needs a tick and a fact", text),
				Fix: "write it like at.4.messages", Group: len(parts) < 3}
		}
		at, prefix, parts = tick, fmt.Sprintf("at.%d.", tick), parts[2:]
	}
	name, rest, err := parseHead(s, parts)
	for ; err == nil && len(rest) > 0; rest = rest[1:] {
		err = name.descend(s, rest[0])
	}
	if err != nil {
		return nil, err
	}
	name.At, name.Name = at, prefix+name.Name
	return name, nil
}

// parseHead finds the fact that a name begins with, and returns the parts that are left.
func parseHead(s *scenario.Scenario, parts []string) (*Name, []string, *NameError) {
	if same(parts[0], "state") {
		name, err := parseVariable(s, parts)
		return name, parts[min(3, len(parts)):], err
	}
	var known []string
	for _, m := range measures(s.Algorithm) {
		n := strings.Count(m.Name, ".") + 1
		if len(parts) >= n && same(strings.Join(parts[:n], "."), m.Name) {
			name := &Name{Def: m.Def(), Inner: m.Inner, value: m.value}
			if m.Keys != nil {
				name.keys = m.Keys(s.Config)
			}
			for _, step := range s.Script {
				if step.Input == m.Labels {
					name.keys = append(name.keys, string(step.Args.Value(0)))
				}
			}
			return name, parts[n:], nil
		}
		known = append(known, m.Name)
	}
	text := parts[0]
	group := slices.ContainsFunc(known, func(name string) bool { return strings.HasPrefix(name, text+".") })
	if group && len(parts) > 1 {
		text, group = text+"."+parts[1], false
	}
	return nil, nil, &NameError{Problem: fmt.Sprintf("%s has no fact called %q", s.Algorithm.Name, text),
		Fix: yamldoc.Suggest(text, known), Group: group}
}

func parseVariable(s *scenario.Scenario, parts []string) (*Name, *NameError) {
	if s.Algorithm.Bare() {
		return nil, &NameError{Problem: "a program's variables are its own, and are not facts",
			Fix: "name one of the facts that `coordlab explain " + s.Algorithm.Name + "` lists"}
	}
	if len(parts) < 3 {
		return nil, &NameError{Problem: "state needs a process and a variable", Group: true,
			Fix: fmt.Sprintf("write state.%s.NAME; `coordlab explain %s` lists the variables", s.Config.Names[0], s.Algorithm.Name)}
	}
	p, err := ProcessNamed(s.Config, parts[1])
	if err != nil {
		return nil, err
	}
	defs := inspect.Defs(s.Algorithm.New(s.Config, p))
	names := process.Mapped(defs, defName)
	i, err := pick("variable of "+s.Config.Names[p], parts[2], names)
	if err != nil {
		return nil, err
	}
	def := defs[i]
	def.Name = "state." + s.Config.Names[p] + "." + def.Name
	return &Name{Def: def, Inner: true, value: func(r *Run) any {
		for _, v := range inspect.AppendVars(nil, r.Nodes[p].Process) {
			if v.Name == names[i] {
				return inspect.Fact(r.Config, v.Value)
			}
		}
		return nil
	}}, nil
}

// descend narrows the name of a map to one of its entries.
func (n *Name) descend(s *scenario.Scenario, part string) *NameError {
	what, keys := "process", s.Config.Names
	var absent any
	switch n.Type.Kind {
	case fact.ByProcess:
	case fact.ByName:
		if what, keys = "entry of "+n.Name, n.keys; n.Name == "sent" && s.Algorithm.Bare() {
			keys, absent = []string{part}, 0
		} else if n.Name == "sent" {
			what, keys = "message type", s.Algorithm.Messages
		} else if keys == nil {
			keys = []string{part}
		}
	case fact.Record:
		what, keys = "field of "+n.Name, process.Mapped(*n.Type.Fields, defName)
	default:
		return &NameError{Problem: fmt.Sprintf("%s has no part called %q", n.Name, part), Fix: "ask for " + n.Name + " as a whole"}
	}
	i, err := pick(what, part, keys)
	if err != nil {
		return err
	}
	whole := n.value
	n.Name, n.Type, n.keys = n.Name+"."+keys[i], n.Type.At(keys[i]), nil
	n.value = func(r *Run) any {
		if m, ok := whole(r).(*fact.Map); ok {
			if found := m.Find(keys[i]); found >= 0 {
				return m.Values[found]
			}
		}
		return absent
	}
	return nil
}

// PropertyNamed finds one of an algorithm's properties.
func PropertyNamed(a *spec.Algorithm, name string) (*spec.Property, *NameError) {
	all := slices.Concat(a.Properties, a.Optional)
	names := process.Mapped(all, func(p *spec.Property) string { return p.Name })
	i, err := pick("property of "+a.Name, name, names)
	if err != nil {
		return nil, err
	}
	return all[i], nil
}

// Properties lists those of the scenario's algorithm, and any optional one that it expects or checks.
func Properties(s *scenario.Scenario) []*spec.Property {
	all := slices.Clip(s.Algorithm.Properties)
	for _, p := range s.Algorithm.Optional {
		expected := func(e scenario.Expectation) bool { return same(e.Fact, p.Name) }
		if slices.ContainsFunc(s.Expect, expected) || checks(s, p) {
			all = append(all, p)
		}
	}
	return all
}

// Required names the properties that a scenario lists under explore.check, or else those that its
// algorithm promises.
func Required(s *scenario.Scenario) (names []string) {
	for _, p := range Properties(s) {
		if checks(s, p) || s.Explore.Check == nil && s.Algorithm.Promises(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

// checks says whether a scenario lists a property under explore.check.
func checks(s *scenario.Scenario, p *spec.Property) bool {
	return slices.ContainsFunc(s.Explore.Check, func(n yamldoc.Node) bool {
		name, _ := n.Word() // loading the scenario reports a mistake here
		return same(name, p.Name)
	})
}

func defName(def fact.Def) string { return def.Name }

func same(a, b string) bool { return yamldoc.Fold(a) == yamldoc.Fold(b) }

func pick(what, text string, known []string) (int, *NameError) {
	i := slices.Index(known, text)
	if i < 0 {
		i = slices.IndexFunc(known, func(name string) bool { return same(name, text) })
	}
	switch {
	case len(known) == 0:
		return 0, &NameError{Problem: fmt.Sprintf("no %s is called %q", what, text), Fix: "there are none"}
	case i < 0:
		return 0, &NameError{Problem: fmt.Sprintf("no %s is called %q", what, text), Fix: yamldoc.Suggest(text, known)}
	}
	return i, nil
}

// In places the error in a document.
func (e *NameError) In(n yamldoc.Node) error { return n.Errorf("%s", e.Problem).Fix("%s", e.Fix) }

// ProcessNamed finds one of a scenario's processes.
func ProcessNamed(c *process.Config, name string) (process.Ref, *NameError) {
	i, err := pick("process", name, c.Names)
	return process.Ref(i), err
}
