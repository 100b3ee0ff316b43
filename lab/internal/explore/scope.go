package explore

import (
	"slices"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// Limits on what can be searched at all.
const (
	MaxProcesses = 64
	// MaxFaultyProcesses bounds a scenario in which the search picks crashes or traitors: one step
	// can be cut short in 2^N ways.
	MaxFaultyProcesses = 13
	// MaxCounted is the most inputs that a bound may have the search give.
	MaxCounted     = 100
	MaxSides       = 1000 // of a coin
	MaxAdversaries = 10_000
)

// searchable refuses a scenario that is too large to begin on, or whose search would mislead.
func searchable(s *scenario.Scenario) error {
	switch n := len(s.Config.Names); {
	case n > MaxProcesses:
		return s.Source.Get("processes").Errorf("%d processes are too many to explore", n).
			Fix("use at most %d; three or four show most faults", MaxProcesses)
	case n > MaxFaultyProcesses && s.Explore.Crashes+s.Explore.Recoveries+s.Explore.Traitors > 0:
		return s.Source.Get("processes").Errorf("%d processes are too many to explore with crashes or traitors", n).
			Fix("use at most %d, or list the faults under crashes and traitors", MaxFaultyProcesses)
	}
	lies := s.Explore.Traitors > 0 || slices.ContainsFunc(s.Traitors.Refs(), func(p process.Ref) bool { return drawsLies(s.Lies[p]) })
	if lies && slices.ContainsFunc(s.Network.Links, func(l scenario.Link) bool { return l.Duplicate != nil && *l.Duplicate && l.During == nil }) {
		return s.Source.Get("network").Errorf("a search cannot pick a traitor's lies on links that copy every message").
			Fix("use explore.duplicates in place of the link's rule")
	}
	for _, b := range s.Algorithm.Bounds {
		at := s.Source.Get("explore").Get(b.Name)
		switch limit, given := s.Explore.Bounds[b.Name]; {
		case b.Counted && limit > MaxCounted:
			return at.Errorf("%d %s are too many to explore", limit, b.Name).Fix("use at most %d; two or three show most faults", MaxCounted)
		case given && limit < b.Least:
			return at.Errorf("%d %s leave nothing to explore", limit, b.Name).Fix("use at least %d", b.Least)
		}
	}
	if offers(s) { // a saved counterexample has the inputs that its search gave
		return nil
	}
	return scripted(s)
}

// scripted refuses an input that is in the schedule alone.
func scripted(s *scenario.Scenario) error {
	left := slices.Clone(s.Script)
	for _, step := range s.Schedule {
		if !slices.Contains(s.Algorithm.Inputs, step.Input) {
			continue
		}
		i := slices.IndexFunc(left, func(entry scenario.Step) bool {
			can, _ := s.Matches(&step, &entry)
			return can
		})
		if i < 0 {
			return step.Source.Errorf("this %s is only in the schedule, which a search replaces with its own", step.Verb()).
				Fix("list it under script too")
		}
		left = slices.Delete(left, i, i+1)
	}
	return nil
}

// checkedProperties lists the properties that a search of the scenario checks, in the problem's order.
func checkedProperties(s *scenario.Scenario) ([]*spec.Property, error) {
	var named []*spec.Property
	var mistakes yamldoc.Errors
	for _, item := range s.Explore.Check {
		name, err := item.Word()
		if !mistakes.Add(err) {
			continue
		}
		if p, unknown := check.PropertyNamed(s.Algorithm, name); unknown != nil {
			mistakes.Add(unknown.In(item))
		} else {
			named = append(named, p)
			mistakes.Add(checkable(s, p, item))
		}
	}
	return slices.DeleteFunc(slices.Concat(s.Algorithm.Properties, s.Algorithm.Optional), func(p *spec.Property) bool {
		if len(named) > 0 {
			return !slices.Contains(named, p)
		}
		return p.Order && !s.Algorithm.Promises(p) || slices.Contains(s.Algorithm.Optional, p)
	}), mistakes.Err()
}

// checkable refuses a property that would hold only because a bound hides the runs that break it.
func checkable(s *scenario.Scenario, p *spec.Property, at yamldoc.Node) error {
	for _, b := range s.Algorithm.Bounds {
		if _, given := s.Explore.Bounds[b.Name]; given && b.SafetyOnly && p.Unmet != nil {
			return at.Errorf("a search within explore.%s checks safety only, and cannot prove %s", b.Name, p.Name).
				Fix("leave out %s: the bound cuts off the runs that go on for ever", p.Name)
		}
	}
	return nil
}
