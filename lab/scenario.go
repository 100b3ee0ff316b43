package lab

import (
	"encoding/json"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// A Scenario is a checked scenario. It never changes, so goroutines may share it.
type Scenario struct {
	spec         *scenario.Scenario
	maker        world.Maker                          // nil for the built-in algorithm
	makerFor     func(*scenario.Scenario) world.Maker // the same, for a scenario like this one
	expectations []expectation
}

// LoadOptions changes how a scenario is read.
type LoadOptions struct {
	// Seed, if set, stands in for the scenario's own.
	Seed *uint64
}

// Load reads a scenario from YAML. Name is what its errors call the file. The error reports every
// mistake, each with its position.
func Load(name string, data []byte, options LoadOptions) (*Scenario, error) {
	root, err := yamldoc.Parse(name, data)
	if err != nil {
		return nil, err
	}
	return LoadNode(root, options)
}

// LoadNode reads a scenario that is part of another document, or was put together from several.
func LoadNode(root yamldoc.Node, options LoadOptions) (*Scenario, error) {
	spec, err := scenario.Read(problems.Catalogue, root, scenario.Options{Seed: options.Seed})
	if spec == nil {
		return nil, err
	}
	var mistakes yamldoc.Errors
	mistakes.Add(err)
	s := &Scenario{spec: spec}
	for _, e := range spec.Expect {
		s.addExpectation(e, &mistakes)
	}
	for _, name := range spec.Explore.Check {
		if word, err := name.Word(); mistakes.Add(err) {
			if _, err := check.PropertyNamed(spec.Algorithm, word); err != nil {
				mistakes.Add(err.In(name))
			}
		}
	}
	if err := mistakes.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// ScenarioSchema returns the JSON Schema (draft 7) of a scenario, for editors. It describes the
// standard spelling; Load forgives more, and checks more.
func ScenarioSchema() []byte {
	data, _ := json.MarshalIndent(scenario.Schema(problems.Catalogue), "", "  ") // maps, lists, strings and numbers always encode
	return append(data, '\n')
}

// Title is the scenario's title, which may be empty.
func (s *Scenario) Title() string { return s.spec.Title }

// About is the scenario's note on what to watch for, which may be empty.
func (s *Scenario) About() string { return s.spec.About }

// Algorithm is the algorithm that the scenario runs.
func (s *Scenario) Algorithm() Algorithm { return Algorithm{s.spec.Algorithm} }

// Processes lists the processes by name, with the server last if there is one.
func (s *Scenario) Processes() []string { return slices.Clone(s.spec.Config.Names) }
