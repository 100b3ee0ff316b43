package trace

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
)

// Knowledge lists who the processes are and what they know at the start. Unlike Setup, it is for a
// reader who has no trace to go with it, so it spells out the ids, and the defaults that the rules depend on.
func Knowledge(s *scenario.Scenario) []Line {
	c := s.Config
	who := c.Join(c.Everyone().Refs())
	if c.Server != process.Nobody {
		who += ", and the " + c.Name(c.Server)
	}
	if !s.Algorithm.Problem.ByID && !c.HasOwnIDs() && (s.Algorithm.Traitors || rulesMention(s.Algorithm, "ids?")) {
		who += c.Format("; the id of %v is 1, and so on", process.Ref(0))
	}
	lines := append([]Line{{"processes", who}}, known(s)...)
	for _, key := range s.Algorithm.Keys {
		switch value := c.Keys[key.Name]; {
		case key.Moot(c) || slices.ContainsFunc(lines, func(l Line) bool { return l.Label == key.Name }):
		case key.Name == process.FaultsKey:
			lines = append(lines, Line{key.Name, c.Format("f = %v", value)})
		case key.PerProcess() && reflect.ValueOf(value).Kind() == reflect.Slice:
			lines = append(lines, Line{key.Name, byProcess(c, value)})
		case key.Shape == process.ValueKey,
			(key.Shape == process.WordKey || key.Shape == process.FlagKey) && rulesMention(s.Algorithm, key.Name):
			lines = append(lines, Line{key.Name, fmt.Sprint(value)})
		}
	}
	return lines
}

func rulesMention(a *spec.Algorithm, pattern string) bool {
	word := regexp.MustCompile(`\b` + pattern + `\b`)
	return slices.ContainsFunc(a.Rules, func(r spec.Rule) bool { return !r.Variant && word.MatchString(r.Text) })
}

// Network lists how messages travel, if there are any.
func Network(s *scenario.Scenario) []Line {
	if s.Algorithm.Shared || len(s.Algorithm.Messages) == 0 {
		return nil
	}
	lines := network(s)
	if s.Network.FIFO && slices.ContainsFunc(s.Network.Links, func(l scenario.Link) bool { return l.Delay != nil && (l.During != nil || len(l.Types) > 0) }) {
		lines = append(lines, Line{"", "a message never overtakes another on its link, but waits behind it"})
	}
	return lines
}
