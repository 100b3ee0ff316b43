package problems

import (
	"slices"
	"sync"

	"coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

func init() {
	Catalogue.Bare = sync.OnceValue(func() (all []*spec.Algorithm) { // few commands need them
		for _, p := range Catalogue.Problems {
			all = append(all, bare(p), inRounds(bare(p)))
		}
		return all
	})
}

// bare stands in for the algorithm of a scenario that names only its problem. It has whatever all of
// the problem's algorithms share, so that a problem need declare nothing for it.
func bare(p *spec.Problem) *spec.Algorithm {
	first := p.Algorithms[0]
	a := p.Adopt(&spec.Algorithm{
		Name: p.Name, Title: "Your own algorithm for " + p.Title,
		Summary: "There are no rules to follow. Your program chooses its own messages and timers, and is judged by the problem's properties alone.",
		Timers:  true, Coins: true, Stale: true,

		Keys:       shared(p, nil, func(a *spec.Algorithm) []process.Key { return a.Keys }, func(k process.Key) string { return k.Name }),
		Inputs:     shared(p, p.Inputs, func(a *spec.Algorithm) []*process.Input { return a.Inputs }, func(in *process.Input) string { return in.Name }),
		Outputs:    shared(p, p.Outputs, func(a *spec.Algorithm) []*process.Output { return a.Outputs }, func(o *process.Output) string { return o.Name }),
		Properties: shared(p, p.Properties, func(a *spec.Algorithm) []*spec.Property { return a.Properties }, func(p *spec.Property) string { return p.Name }),
		Facts:      shared(p, p.Facts, func(a *spec.Algorithm) []spec.Fact { return a.Facts }, func(f spec.Fact) string { return f.Name }),
		Bounds:     shared(p, nil, func(a *spec.Algorithm) []spec.Bound { return a.Bounds }, func(b spec.Bound) string { return b.Name }),
		Endless:    p.All(func(a *spec.Algorithm) bool { return a.Endless }),
		Traitors:   !p.All(func(a *spec.Algorithm) bool { return !a.Traitors }),
	})
	if p.All(func(a *spec.Algorithm) bool { return a.Server == first.Server }) {
		a.Server = first.Server
	}
	a.Keys = slices.DeleteFunc(a.Keys, func(k process.Key) bool {
		return slices.Contains([]string{process.TopologyKey, process.RoundsKey, process.RoundLengthKey}, k.Name)
	})
	if len(p.Algorithms) == 1 && !first.Rounds {
		a.Check = first.Check // it can read no key that is missing here
	}
	a.Facts = slices.DeleteFunc(a.Facts, func(f spec.Fact) bool { return f.Inner })
	for _, property := range a.Properties {
		if property.Order || p.All(func(a *spec.Algorithm) bool { return !a.Promises(property) }) {
			a.Unpromised = append(a.Unpromised, property.Name)
		}
	}
	if p.Open != nil {
		p.Open(a)
	}
	a.Keys = slices.Concat([]process.Key{spec.TopologyKey, spec.SettingsKey}, a.Keys)
	return a
}

// shared lists the first algorithm's parts of some kind that all the others have too, beyond the problem's own.
func shared[T any](p *spec.Problem, own []T, parts func(*spec.Algorithm) []T, name func(T) string) []T {
	return slices.DeleteFunc(slices.Clone(parts(p.Algorithms[0])), func(part T) bool {
		same := func(other T) bool { return name(other) == name(part) }
		return slices.ContainsFunc(own, same) || !p.All(func(a *spec.Algorithm) bool { return slices.ContainsFunc(parts(a), same) })
	})
}

func inRounds(a *spec.Algorithm) *spec.Algorithm {
	a.Rounds, a.Keys = true, append(a.Keys, spec.RoundsKey, textbook.RoundLengthKey)
	a.Assumptions = append(a.Assumptions, textbook.RoundsAreLongEnough)
	a.Size = func(c *process.Config) int {
		return c.N * c.N * min(max(c.Int(process.RoundsKey), 2*c.N), textbook.MaxMessages)
	}
	return a
}
