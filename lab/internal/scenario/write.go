package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// FormatStep writes a step as one item of a schedule: {deliver: p2 -> p3, nth: 2}.
func (s *Scenario) FormatStep(step Step) string {
	c := s.Config
	subject := c.Name(step.Process)
	if step.Kind.OnLink() {
		subject = c.Name(step.Peer) + " -> " + subject
	}
	parts := []string{step.Verb() + ": " + subject}
	for i, value := range step.Args {
		if key := step.Input.Fields[i]; !s.isDefault(key, value) {
			parts = append(parts, key.Name+": "+formatValue(inspect.Fact(c, value)))
		}
	}
	switch {
	case step.Kind == process.Coin:
		parts = append(parts, "value: "+strconv.Itoa(step.Side))
	case step.Nth > 1:
		parts = append(parts, "nth: "+strconv.Itoa(step.Nth))
	case step.Hold > 1:
		parts = append(parts, "hold: "+strconv.Itoa(step.Hold))
	case step.Timer != "":
		parts = append(parts, "name: "+scalar(step.Timer))
	}
	if step.Reaches != nil {
		parts = append(parts, "reaches: "+formatValue(inspect.Fact(c, *step.Reaches)))
	}
	if step.Says != nil {
		parts = append(parts, "says: "+s.formatLies(step.Says))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func formatValue(value any) string {
	switch v := value.(type) {
	case string:
		return scalar(v)
	case []any:
		return "[" + process.Joined(v, ", ", formatValue) + "]"
	}
	return fact.Format(value)
}

func (s *Scenario) formatLies(lies *world.Lies) string {
	var parts []string
	for _, to := range slices.Sorted(maps.Keys(lies.To)) {
		parts = append(parts, s.Config.Name(to)+": "+s.formatLie(lies.To[to]))
	}
	if lies.All != nil {
		parts = append(parts, everyone+": "+s.formatLie(*lies.All))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (s *Scenario) formatLie(lie world.Lie) string {
	if strings.ContainsFunc(string(lie.Every), unicode.IsSpace) {
		return "[" + scalar(string(lie.Every)) + "]" // "1 2" alone is taken for a list without brackets
	}
	if lie.Every != "" {
		return scalar(string(lie.Every))
	}
	return "[" + process.Joined(lie.Chains, ", ", func(c world.Chain) string { return scalar(s.Config.Says(c.Path, c.Value)) }) + "]"
}

var plainScalar = lazy.Regexp(`^[\pL\pN⊥]([\pL\pN⊥_.:-]*[\pL\pN⊥])?$`)

// scalar quotes text unless YAML reads it back unchanged, even between brackets.
func scalar(text string) string {
	if plainScalar().MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}

// Replay writes the scenario again with steps as its schedule, ending in the loop repeat if there
// is one, and with expect in place of its own. Each of traitors that it does not already list
// becomes one that lies only where a step says so. The steps stand in for time, so loss and
// partitions with "during" are dropped, and so is "until" unless the algorithm needs it.
func (s *Scenario) Replay(steps, repeat []Step, traitors process.Set, expect map[string]string) []byte {
	var none yamldoc.Node
	root := s.withTraitors(s.Source, traitors).With("schedule", none)
	if network := root.Get("network"); network.Exists() {
		root = root.With("network", untimed(network))
	}
	if !s.Algorithm.EndlessIn(s.Config) {
		root = root.With("until", none)
	}
	out := s.withoutExpect(root)
	if len(steps)+len(repeat) > 0 {
		out = s.appendSteps(append(out, "schedule:\n"...), "  ", steps)
	}
	if len(repeat) > 0 {
		out = s.appendSteps(append(out, "  - repeat:\n"...), "      ", repeat)
	}
	return appendExpect(out, expect)
}

// Expecting writes the scenario again, with expect in place of its own.
func (s *Scenario) Expecting(expect map[string]string) []byte {
	return appendExpect(s.withoutExpect(s.Source), expect)
}

// withoutExpect writes root with the seed in force, so that more keys can follow.
func (s *Scenario) withoutExpect(root yamldoc.Node) []byte {
	if s.Seed != 0 || root.Get("seed").Exists() {
		root = root.With("seed", literal(strconv.FormatUint(s.Seed, 10)))
	}
	return inBlockStyle(root.With("expect", yamldoc.Node{})).YAML()
}

func appendExpect(out []byte, expect map[string]string) []byte {
	if len(expect) > 0 {
		out = append(out, "expect:\n"...)
	}
	for _, name := range slices.Sorted(maps.Keys(expect)) {
		out = fmt.Appendf(out, "  %s: %s\n", scalar(name), expect[name])
	}
	return out
}

func (s *Scenario) appendSteps(out []byte, indent string, steps []Step) []byte {
	for _, step := range steps {
		out = fmt.Appendf(out, "%s- %s\n", indent, s.FormatStep(step))
	}
	return out
}

func (s *Scenario) withTraitors(root yamldoc.Node, traitors process.Set) yamldoc.Node {
	added := traitors.Minus(s.Traitors)
	if added.Empty() {
		return root
	}
	entries := root.Get("traitors")
	for p := range added.All() {
		entries = entries.With(s.Config.Name(p), literal("{}"))
	}
	// The default of faults follows the number of traitors, which may just have grown.
	if faults, ok := s.Config.Keys[process.FaultsKey].(int); ok {
		root = root.With(process.FaultsKey, literal(strconv.Itoa(faults)))
	}
	return root.With("traitors", entries)
}

// untimed drops the loss that depends on the tick.
func untimed(network yamldoc.Node) yamldoc.Node {
	var none yamldoc.Node
	timed := func(rule yamldoc.Node) bool { return rule.Get("during").Exists() }
	var links []yamldoc.Node
	for _, link := range network.Get("links").Items() {
		if !timed(link) {
			links = append(links, link)
		} else if link.Get("delay").Exists() {
			links = append(links, link.With("lose", none).With("duplicate", none))
		}
	}
	partitions := slices.DeleteFunc(network.Get("partitions").Items(), timed)
	for key, rules := range map[string][]yamldoc.Node{"links": links, "partitions": partitions} {
		if len(rules) == 0 {
			network = network.With(key, none)
		} else {
			network = network.With(key, network.Get(key).WithItems(rules))
		}
	}
	if len(network.Items()) == 0 {
		return none
	}
	return network
}

// inBlockStyle gives each key of a mapping its own line, so that more lines can follow.
func inBlockStyle(root yamldoc.Node) (block yamldoc.Node) {
	entries, _ := root.Entries() // Read has checked them
	for _, e := range entries {
		block = block.With(e.Name, e.Value)
	}
	return block
}

// literal parses a constant or a number, which cannot fail.
func literal(text string) yamldoc.Node {
	n, _ := yamldoc.Parse("", []byte(text))
	return n
}
