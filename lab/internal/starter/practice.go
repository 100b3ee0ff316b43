package starter

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/yamldoc"
	"coordlab/scenarios"
)

// A sample names the scenarios to try first.
type sample struct {
	run, explore string
	scenario     *scenario.Scenario // that of run
}

// searches has, by problem, a scenario that is small enough to explore and still finds most mistakes.
var searches = map[process.Problem]string{
	process.Mutex:       "processes: 3\nscript:\n  - {request: all}\n  - {request: p1}\n",
	process.Election:    "processes: 3\nids: [2, 3, 1]\nscript:\n  - {elect: [p1, p3]}\n",
	process.Multicasts:  "processes: 3\nscript:\n  - {multicast: p1}\n  - {multicast: p1}\n  - {multicast: p2}\n",
	process.Consensus:   "processes: 3\nproposals: [u, v, v]\n",
	process.Generals:    "processes: 4\nvalue: v\n",
	process.Consistency: "processes: 4\nproposals: [u, v, v, u]\n",
}

// practice returns the algorithm's lessons that any correct program passes, and a search.
func practice(a *process.Algorithm) (map[string][]byte, sample) {
	made, first := map[string][]byte{}, sample{}
	lessons, _ := fs.Glob(scenarios.FS, "*/*.yaml") // only a malformed pattern fails
	for _, lesson := range lessons {
		text, _ := fs.ReadFile(scenarios.FS, lesson) // it is embedded, so it is there
		if s := read(lesson, text); s != nil && s.Algorithm.Name == a.Name && Plain(s) {
			_, name, _ := strings.Cut(path.Base(lesson), "-")
			made["scenarios/"+name] = text
			if first.run == "" {
				first.run, first.scenario = "scenarios/"+name, s
			}
		}
	}
	if text := search(a); text != "" {
		first.explore = "scenarios/every-schedule.yaml"
		made[first.explore] = []byte(text)
	}
	return made, first
}

func read(name string, text []byte) *scenario.Scenario {
	root, _ := yamldoc.Parse(name, text) // tests see to it that every lesson can be read
	s, _ := scenario.Read(root, scenario.Options{})
	return s
}

// Plain says whether a scenario asks for no variant, and names none of the built-in's timers.
func Plain(s *scenario.Scenario) bool {
	varied := func(key process.Key) bool { return isVariant(key) && s.Config.Keys[key.Name] != key.Default(s.Config) }
	namesTimer := func(step scenario.Step) bool { return step.Timer != "" && step.Timer != process.RoundTimer }
	return !slices.ContainsFunc(s.Algorithm.Keys, varied) && !slices.ContainsFunc(slices.Concat(s.Schedule, s.Repeat), namesTimer)
}

// search checks what the algorithm promises, under the faults that it is meant to survive.
func search(a *process.Algorithm) string {
	setup, searchable := searches[a.Problem]
	var promised []string
	for _, property := range check.For(a).Properties {
		if !slices.Contains(a.Unpromised, property.Name) {
			promised = append(promised, property.Name)
		}
	}
	if !searchable || a.Endless {
		return ""
	}
	text := fmt.Sprintf("title: Every schedule\nabout: Use \"coordlab explore\" on this one.\nalgorithm: %s\n%sexplore:\n  check: [%s]\n",
		a.Name, setup, strings.Join(promised, ", "))
	switch tolerant := slices.ContainsFunc(a.Keys, func(key process.Key) bool { return key.Name == process.FaultsKey }); {
	case tolerant && a.Traitors:
		text += "  traitors: 1\n  values: [u, v]\n"
	case tolerant:
		text += "  crashes: 1\n"
	}
	return text
}
