package election

import (
	"slices"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var electedFact = spec.Fact{
	Name: "elected", Type: fact.Of(fact.ByProcess, fact.Process), Doc: "whom each live process has elected, or ⊥",
	Value: func(r *Run) any {
		return r.ByProcess(r.Live(), func(p Ref) any {
			if elected := ElectedBy(r.Records[p]); elected != Nobody {
				return r.Names[elected]
			}
			return string(process.Bottom)
		})
	},
}

var coordinatorFact = spec.Fact{
	Name: "coordinator", Type: fact.Of(fact.Process), Doc: "whom all live processes have elected; null if they differ",
	Value: func(r *Run) any {
		elected := slices.Compact(Mapped(r.Live().Refs(), func(p Ref) Ref { return ElectedBy(r.Records[p]) }))
		if len(elected) != 1 || elected[0] == Nobody {
			return nil
		}
		return r.Names[elected[0]]
	},
}

var mostCoordinatorsFact = spec.Fact{
	Name: "most_coordinators", Type: WholeNumber, Doc: "the most live processes that had elected themselves at one time",
	Value: func(r *Run) any {
		var reigning Set
		most := 0
		for _, m := range r.Moments {
			switch {
			case electsItself(&m):
				reigning.Add(m.Process)
				most = max(most, reigning.Len())
			case m.Output == Choice || m.Is(process.Crash):
				reigning.Remove(m.Process)
			}
		}
		return most
	},
}

func electsItself(m *spec.Moment) bool { return m.Output == Choice && m.Args.Process(0) == m.Process }

// announcers elected themselves, in a step other than their first start.
func announcers(r *Run) (announced Set) {
	for _, m := range r.Moments {
		if electsItself(&m) && m.Kind != process.Start {
			announced.Add(m.Process)
		}
	}
	return announced
}

// A Starter is a process that the script told to begin an election.
type Starter struct {
	Process  Ref
	Suspects Set
	Mistaken Set // the suspects that were up
}

// Starters lists the scripted elections that a live process was asked to begin.
func Starters(r *Run) (all []Starter) {
	r.Replay(func(m *spec.Moment, down Set) {
		if m.Input == Elect {
			all = append(all, Starter{m.Process, m.Args.Set(0), m.Args.Set(0).Minus(down)})
		}
	})
	return all
}

var someoneStarts = Assumption{
	Text: "a process that stays up begins an election",
	Broken: func(r *Run) string {
		return When(!slices.ContainsFunc(Starters(r), func(s Starter) bool { return !r.Crashed.Has(s.Process) }), r, "none did")
	},
}
