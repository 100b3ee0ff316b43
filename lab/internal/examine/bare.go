package examine

import (
	"maps"
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// mostKept is the most processes that an examination takes over from a scenario.
const mostKept = 12

// bare is what an examination has taken from a scenario that names a problem, beside Keep.
type bare struct {
	given    *scenario.Scenario
	survives scenario.Explore // the most faults of each kind
	network  spec.Draft       // in place of a draft's own
	checks   []string         // the properties that it lists, if any
}

// keep takes over all that a program for a bare problem may have been written to rely on.
func (u *Subject) keep(s *scenario.Scenario) {
	given := s.Source.Get
	for _, key := range s.Algorithm.Keys {
		if key.Name == process.TopologyKey || key.Name == process.SettingsKey || key.Name == process.RoundsKey || key.Shape == process.IntKey {
			u.Keep = u.Keep.With(key.Name, given(key.Name))
		}
	}
	rounds, _ := s.Config.Keys[process.RoundsKey].(int)
	u.given, u.survives = s, s.Explore
	u.survives.Traitors = s.Config.TraitorCount
	// Each of these names processes, or holds only for so many.
	if given(process.SettingsKey).Exists() || given(process.TopologyKey).Kind() == yamldoc.Map || given(process.FaultsKey).Exists() ||
		rounds > 0 || u.survives.Traitors+u.survives.Crashes+u.survives.Recoveries > 0 {
		u.Names = s.Config.Names[:s.Config.N]
	}
	if given(process.SettingsKey).Exists() {
		u.Keep = u.Keep.With("ids", given("ids"))
	}
	// A program's timers were chosen for these delays. One that never rests has nothing but timers.
	timed := given("network").Get("delay").Exists() || given(process.RoundLengthKey).Exists() || s.Algorithm.Endless
	switch {
	case s.Planned(): // it has no network
	case timed:
		u.network = spec.Draft{"delay": spec.Draft{"min": s.Network.Delay.Min, "max": s.Network.Delay.Max}, "fifo": s.Network.FIFO}
	case !s.Network.FIFO:
		u.network = spec.Draft{"delay": spec.Draft{"min": 1, "max": 4}, "fifo": false}
	}
	if s.Explore.Check != nil {
		u.checks = check.Required(s)
	}
}

// demanded names the properties that a program has to keep in a generator's tests.
func (u Subject) demanded(g spec.Generator) []string {
	if u.checks != nil {
		return slices.Clone(u.checks)
	}
	return slices.Concat(g.Demands, u.Algorithm.Promised())
}

func (u Subject) checkNames() error {
	if n := len(u.Names); n == 1 || n > mostKept {
		return u.given.Source.Get("processes").Errorf("an examination keeps this scenario's processes, since its other keys depend on them").
			Fix("use from 2 to %d", mostKept)
	}
	return nil
}

// fit leaves out what a draft has only for the sake of a built-in algorithm.
func (u Subject) fit(draft spec.Draft) {
	for _, a := range u.Algorithm.Problem.Algorithms {
		for _, key := range a.Keys {
			own := slices.ContainsFunc(u.Algorithm.Keys, func(k process.Key) bool { return k.Name == key.Name })
			if !own || u.network != nil && key.Shape == process.IntKey { // its times were drawn for another network
				delete(draft, key.Name)
			}
		}
	}
	if u.network != nil {
		draft["network"] = u.network
	}
	if u.given != nil {
		delete(draft, process.TopologyKey)
		u.relink(draft)
	}
	if u.checks != nil { // so that a timed run judges those that are optional
		setCheck(draft, u.checks)
	}
	if until, ok := draft["until"].(int); ok && u.given != nil && u.given.Until != scenario.Never {
		draft["until"] = 2*until + u.given.Until
	}
	if u.Algorithm.Rounds && draft[process.RoundsKey] == nil {
		draft[process.RoundsKey] = true
	}
	crashes, _ := draft["crashes"].([]spec.Draft)
	for _, crash := range crashes {
		if round, ok := crash["round"].(int); ok && !u.Algorithm.Rounds {
			crash["at"] = round - 1
			delete(crash, "round")
		}
	}
}

// relink turns each step of the script that needs a link which the kept topology lacks to a neighbour.
func (u Subject) relink(draft spec.Draft) {
	script, _ := draft["script"].([]spec.Draft)
	if script == nil || u.given.Config.Topology.Links == nil {
		return
	}
	setting := maps.Clone(draft)
	delete(setting, "script")
	s, err := u.Read(setting)
	if err != nil {
		return // reading the whole draft reports it
	}
	script = slices.Clone(script) // a generator may hand out the same steps again
	for i, step := range script {
		for _, in := range u.Algorithm.Inputs {
			from, takes := step[in.Name].(process.Ref)
			for _, field := range in.Fields {
				if to, names := step[field.Name].(process.Ref); takes && names && field.Linked && !s.Config.Linked(from, to) {
					neighbours := s.Config.Outgoing(from).Refs()
					script[i] = maps.Clone(script[i])
					script[i][field.Name] = neighbours[int(to)%len(neighbours)]
				}
			}
		}
	}
	draft["script"] = script
}

// withFaults adds a group that has the faults which the scenario's program is meant to survive.
func (u Subject) withFaults(exam spec.Exam) spec.Exam {
	most := u.survives
	if most.Traitors+most.Crashes+most.Recoveries+most.Duplicates+most.Losses == 0 {
		return exam
	}
	group := spec.Group{Name: "its own faults", Doc: "as many faults as the scenario has under explore"}
	for _, easier := range exam.Groups {
		for _, g := range easier.Tests {
			draw, faults := g.Draw, u.drawFaults
			if g.Search {
				faults = spec.Always(spec.Draft{"explore": u.searchedFaults()})
			}
			g.Demands = nil // they were meant for other faults
			g.Draw = func(d *spec.Dice, n int) spec.Draft {
				draft := draw(d, n)
				delete(draft, "traitors")
				delete(draft, "crashes")
				maps.Copy(draft, faults(d, n))
				return draft
			}
			group.Tests = append(group.Tests, g)
		}
	}
	exam.Groups = append(slices.Clip(exam.Groups), group)
	return exam
}

func (u Subject) searchedFaults() spec.Draft {
	most := u.survives
	faults := spec.Draft{"traitors": most.Traitors, "crashes": most.Crashes, "recoveries": most.Recoveries,
		"duplicates": most.Duplicates, "losses": most.Losses}
	maps.DeleteFunc(faults, func(_ string, n any) bool { return n == 0 })
	return faults
}

// drawFaults gives each fault to a process of its own, while any is left.
func (u Subject) drawFaults(d *spec.Dice, n int) spec.Draft {
	most, traitors, draft := u.survives, spec.ByProcess{}, spec.Draft{}
	var crashes []spec.Draft
	for i, p := range d.Order(n) {
		switch at := d.Between(0, 6); {
		case i < most.Traitors:
			traitors[p], draft["traitors"] = "random", traitors
		case i < most.Traitors+most.Crashes:
			crashes = append(crashes, spec.Draft{"process": p, "at": at})
		case i < most.Traitors+most.Crashes+most.Recoveries:
			crashes = append(crashes, spec.Draft{"process": p, "at": at, "recover_at": at + d.Between(1, 4)})
		}
	}
	if crashes != nil {
		draft["crashes"] = crashes
	}
	return draft
}
