package trace

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

// A Line is a labelled piece of text. As an alias, it can be written anywhere without its field names.
type Line = struct{ Label, Text string }

// Size names the algorithm and the size of the scenario: "byzantine, N = 3, f = 1".
func Size(s *scenario.Scenario) string {
	size := fmt.Sprintf("%s, N = %d", s.Algorithm.Name, s.Config.N)
	if f, ok := s.Config.Keys[process.FaultsKey]; ok {
		size += fmt.Sprintf(", f = %d", f)
	}
	return size
}

// Setup lists what a reader has to know before the first step.
func Setup(s *scenario.Scenario) (lines []Line) {
	c := s.Config
	if m := s.Mistake; m != nil {
		lines = append(lines, Line{"mistake", fmt.Sprintf("%s, in rule %s: %s", m.Name, m.Rule, m.Text)})
	}
	lines = append(lines, known(s)...)
	if !s.Traitors.Empty() {
		lines = append(lines, Line{"traitors", c.Join(s.Traitors.Refs())})
	}
	if !s.Algorithm.Shared && (len(s.Algorithm.Messages) > 0 || s.Algorithm.Bare()) {
		lines = append(lines, network(s)...)
	}
	if s.Algorithm.Warnings != nil {
		for _, warning := range s.Algorithm.Warnings(c) {
			lines = append(lines, Line{"warning", warning})
		}
	}
	return lines
}

// known is the part of the setup that the processes know too.
func known(s *scenario.Scenario) (lines []Line) {
	c := s.Config
	if s.Algorithm.Ring {
		lines = append(lines, Line{"ring", c.Join(c.Everyone().Refs()) + ", clockwise"})
	}
	if s.Algorithm.Problem.ByID || c.HasOwnIDs() {
		lines = append(lines, Line{"ids", byProcess(c, c.IDs[:c.N])})
	}
	for _, key := range s.Algorithm.Keys {
		if key.Name == process.TopologyKey {
			lines = append(lines, topology(c)...)
		} else if key.Shape == process.SetsKey && c.N > setsOnOneLine && c.N <= mostSetLines {
			lines = append(lines, setLines(c, key)...)
		} else if text := keyText(c, key); text != "" {
			lines = append(lines, Line{key.Name, text})
		}
	}
	if s.Algorithm.Shared {
		lines = append(lines, Line{"one machine", "The processes are threads that share memory, and there is no network. " +
			"The " + s.Algorithm.Server + " is not a process: it has lines of its own to show each indivisible operation " +
			"on it, which takes no time."})
	}
	return lines
}

// topology lists the links, unless the name says it all.
func topology(c *process.Config) []Line {
	text := c.Topology.Name
	switch {
	case c.Topology.Links == nil:
		return nil
	case text == process.OneWayRing || text == process.TwoWayRing:
		return []Line{{process.TopologyKey, text + ": " + c.Join(c.Everyone().Refs()) + ", clockwise"}}
	case text != "":
		text += ": "
	}
	var links [][2]process.Ref
	for p := range process.Ref(c.N) {
		for q := range c.Outgoing(p).All() {
			if p < q {
				links = append(links, [2]process.Ref{p, q})
			}
		}
	}
	text += process.Brief(len(links), func(i int) string { return c.Format("%v–%v", links[i][0], links[i][1]) })
	return []Line{{process.TopologyKey, text}}
}

// keyText writes a key's value, unless the heading has it or it is a default that says little.
func keyText(c *process.Config, key process.Key) string {
	value := c.Keys[key.Name]
	usual := key.Default != nil && reflect.DeepEqual(value, key.Default(c))
	telling := []process.Shape{process.IntKey, process.ProcessKey}
	if key.Name == process.FaultsKey || key.Moot(c) || usual && (!slices.Contains(telling, key.Shape) || value == any(process.Nobody)) {
		return ""
	}
	if key.PerProcess() || key.Told.Own {
		return byProcess(c, value)
	}
	return string(inspect.AppendText(nil, c, value))
}

// Between these sizes, each process's set gets a line to itself.
const (
	setsOnOneLine = 4
	mostSetLines  = 16
)

func setLines(c *process.Config, key process.Key) []Line {
	var lines []Line
	for p, set := range c.Sets(key.Name) {
		lines = append(lines, Line{"", c.Format("%v: %v", process.Ref(p), set)})
	}
	lines[0].Label = key.Name
	return lines
}

func byProcess(c *process.Config, list any) string {
	items := reflect.ValueOf(list)
	return string(process.AppendList(nil, items.Len(), func(b []byte, i int) []byte {
		return inspect.AppendText(append(append(b, c.Names[i]...), ": "...), c, items.Index(i).Interface())
	}))
}

func network(s *scenario.Scenario) []Line {
	c, n := s.Config, &s.Network
	text := "a message takes " + delayText(n.Delay)
	if n.Delay.Min != n.Delay.Max {
		text += fmt.Sprintf(" (seed %d)", s.Seed)
	}
	if !n.FIFO {
		text += ", and may overtake another on its link"
	}
	lines := []Line{{"network", text}}
	for _, link := range n.Links {
		lines = append(lines, Line{"", linkText(c, link)})
	}
	for _, partition := range n.Partitions {
		groups := make([]process.Set, slices.Max(partition.Group)+1)
		for p, group := range partition.Group {
			groups[group].Add(process.Ref(p))
		}
		groups = slices.DeleteFunc(slices.Concat(groups[1:], groups[:1]), process.Set.Empty)
		sides := process.Joined(groups, " and ", func(group process.Set) string { return c.Format("%v", group) })
		lines = append(lines, Line{"", "a message between " + sides + " is lost" + spanText(partition.During)})
	}
	return lines
}

func linkText(c *process.Config, link scenario.Link) string {
	text := "a message"
	if len(link.Types) > 0 {
		text = "any " + strings.Join(link.Types, " or ")
	}
	if !link.From.Empty() {
		text += " from " + c.Join(link.From.Refs())
	}
	if !link.To.Empty() {
		text += " to " + c.Join(link.To.Refs())
	}
	var effects []string
	if link.Delay != nil {
		effects = append(effects, "takes "+delayText(*link.Delay))
	}
	if link.Lose != nil {
		effects = append(effects, map[bool]string{true: "is lost", false: "is not lost"}[*link.Lose])
	}
	if link.Duplicate != nil {
		effects = append(effects, map[bool]string{true: "arrives twice", false: "arrives once"}[*link.Duplicate])
	}
	return text + " " + strings.Join(effects, " and ") + spanText(link.During)
}

func delayText(d scenario.Delay) string {
	if d.Min != d.Max {
		return fmt.Sprintf("%d to %d ticks", d.Min, d.Max)
	}
	return Count(d.Min, "tick")
}

func spanText(s *scenario.Span) string {
	switch {
	case s == nil:
		return ""
	case s.First == s.Last:
		return fmt.Sprintf(", if sent at tick %d", s.First)
	}
	return fmt.Sprintf(", if sent in ticks %d to %d", s.First, s.Last)
}

// Count writes a number and a noun that fits it: "1 tick", "2 ticks".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Aside puts a remark in brackets, to follow some words. It is empty if the remark is.
func Aside(remark string) string {
	if remark == "" {
		return ""
	}
	return " (" + remark + ")"
}
