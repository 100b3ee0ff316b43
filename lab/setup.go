package lab

import (
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/problems/generals"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
)

// A Setup says who is who in a scenario, for programs that derive one scenario from another.
type Setup struct {
	// Processes are named in order, without the server, and IDs has the id of each.
	Processes []string
	IDs       []int
	// Traitors are those that lie, and Crashing those that are to crash at any time.
	Traitors, Crashing []string
	// Commander is empty where the algorithm has none.
	Commander string
	// Faults is the value of the key "faults", or 0 where the algorithm has no such key.
	Faults int
	// Keys names the keys that the algorithm adds to a scenario.
	Keys []string
	// Properties names the problem's properties, and Liveness the one that doing nothing violates.
	Properties []string
	Liveness   string
	// Required names those that "explore" lists under "check", or else those that the algorithm promises.
	Required []string
}

// Setup describes the scenario.
func (s *Scenario) Setup() Setup {
	c, a := s.spec.Config, s.spec.Algorithm
	setup := Setup{Processes: slices.Clone(c.Names[:c.N]), IDs: slices.Clone(c.IDs[:c.N]), Liveness: a.Problem.Liveness.Name}
	var crashing process.Set
	for _, crash := range s.spec.Crashes {
		crashing.Add(crash.Process)
	}
	for _, step := range slices.Concat(s.spec.Schedule, s.spec.Repeat) {
		if step.Kind == process.Crash || step.Reaches != nil {
			crashing.Add(step.Process)
		}
	}
	setup.Crashing, setup.Traitors = c.NamesOf(crashing), c.NamesOf(s.spec.Traitors)
	if commander, ok := c.Keys[generals.CommanderKey].(process.Ref); ok {
		setup.Commander = c.Names[commander]
	}
	setup.Faults, _ = c.Keys[process.FaultsKey].(int)
	for _, key := range scenario.OwnKeys(a) {
		setup.Keys = append(setup.Keys, key.Name)
	}
	setup.Properties = process.Mapped(check.Properties(s.spec), func(p *spec.Property) string { return p.Name })
	setup.Required = check.Required(s.spec)
	return setup
}
