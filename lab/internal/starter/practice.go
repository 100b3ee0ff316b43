package starter

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
	"coordlab/scenarios"
)

// A sample names the scenarios to try first.
type sample struct {
	run      string
	scenario *scenario.Scenario // that of run
	explore  []string
}

// searchFile names a starter's nth search, from 0.
func searchFile(nth int) string {
	return "scenarios/every-schedule" + []string{"", "-twice", "-" + strconv.Itoa(nth+1)}[min(nth, 2)] + ".yaml"
}

type lesson struct {
	name     string
	text     []byte
	scenario *scenario.Scenario
}

// lessonsOf lists the algorithm's lessons that any correct program passes.
func lessonsOf(catalogue *spec.Catalogue, a *spec.Algorithm) (plain []lesson) {
	files, _ := fs.Glob(scenarios.FS, "*/*.yaml") // only a malformed pattern fails
	for _, file := range files {
		text, _ := fs.ReadFile(scenarios.FS, file) // it is embedded, so it is there
		if !bytes.Contains(text, []byte(a.Name)) { // far cheaper than reading it
			continue
		}
		if s := read(catalogue, file, text); s != nil && s.Algorithm.Name == a.Name && portable(s) {
			_, name, _ := strings.Cut(path.Base(file), "-")
			plain = append(plain, lesson{"scenarios/" + name, text, s})
		}
	}
	return plain
}

// practice returns lessons and searches to try a program on.
func practice(catalogue *spec.Catalogue, a *spec.Algorithm) (map[string][]byte, sample) {
	if a.Bare() {
		return barePractice(catalogue, a)
	}
	made, first := map[string][]byte{}, sample{}
	for _, l := range lessonsOf(catalogue, a) {
		if made[l.name] = l.text; first.run == "" {
			first.run, first.scenario = l.name, l.scenario
		}
	}
	setups := a.Searches
	if setups == nil && !a.Endless {
		setups = a.Problem.Searches
	}
	for i, setup := range setups {
		first.explore, made[searchFile(i)] = append(first.explore, searchFile(i)), []byte(search(a, setup))
	}
	return made, first
}

// read returns nil if the text has a mistake.
func read(catalogue *spec.Catalogue, name string, text []byte) *scenario.Scenario {
	root, _ := yamldoc.Parse(name, text) // tests see to it that every lesson can be read
	if s, err := scenario.Read(catalogue, root, scenario.Options{}); err == nil {
		return s
	}
	return nil
}

// portable says whether a scenario asks for no variant or mistake, and names none of the built-in's
// timers or coins.
func portable(s *scenario.Scenario) bool {
	varied := func(key process.Key) bool { return isVariant(key) && s.Config.Keys[key.Name] != key.Default(s.Config) }
	private := func(step scenario.Step) bool {
		return step.Kind == process.Coin || step.Timer != "" && step.Timer != process.RoundTimer
	}
	return s.Mistake == nil && !slices.ContainsFunc(s.Algorithm.Keys, varied) && !slices.ContainsFunc(slices.Concat(s.Schedule, s.Repeat), private)
}

// search checks what the algorithm promises, under the faults that it is meant to survive, unless the
// setup has an "explore" of its own.
func search(a *spec.Algorithm, setup string) string {
	text := fmt.Sprintf("title: Every schedule\nabout: Use \"coordlab explore\" on this one.\nalgorithm: %s\n%s", a.Name, setup)
	given, _ := yamldoc.Parse("", []byte(setup)) // tests see to it that it can be read
	if given.Get("explore").Exists() {
		return text
	}
	text += "explore:\n  check: [" + strings.Join(a.Promised(), ", ") + "]\n"
	switch tolerant := slices.ContainsFunc(a.Keys, func(key process.Key) bool { return key.Name == process.FaultsKey }); {
	case given.Get("traitors").Exists(): // trying every lie would be too large
	case tolerant && a.Traitors:
		text += "  traitors: 1\n  values: [u, v]\n"
	case tolerant:
		text += "  crashes: 1\n"
	}
	return text
}
