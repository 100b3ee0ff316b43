package scenario

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// findAlgorithm finds what "algorithm" names, or else what stands in for one of a "problem".
func (r *reader) findAlgorithm() *spec.Algorithm {
	algorithm, problem := r.Source.Get("algorithm"), r.Source.Get("problem")
	algorithms := r.Catalogue.AlgorithmNames()
	if i := slices.Index(algorithms, peek(algorithm)); i >= 0 && !problem.Exists() { // comparing loosely is slow
		return r.Catalogue.Algorithms[i]
	}
	problems := r.Catalogue.ProblemNames()
	among := func(n yamldoc.Node, names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return yamldoc.Fold(name) == yamldoc.Fold(peek(n)) })
	}
	switch {
	case algorithm.Exists() && problem.Exists():
		r.errs.Add(problem.Errorf(`a scenario has "algorithm" or "problem", not both`).
			Fix("keep algorithm to run a built-in one, or problem to run your own"))
	case among(algorithm, problems) && !among(algorithm, algorithms):
		r.errs.Add(algorithm.Errorf("%s is a problem, not an algorithm", peek(algorithm)).
			Fix("name one that `coordlab explain %s` lists or, to run your own, write problem: %[1]s", peek(algorithm)))
	case among(problem, algorithms) && !among(problem, problems):
		r.errs.Add(problem.Errorf("%s is an algorithm, not a problem", peek(problem)).Fix("write algorithm: %s", peek(problem)))
	case problem.Exists():
		if i := slices.Index(problems, r.Choice(problem, "problem", problems)); i >= 0 {
			return r.Catalogue.BareOf(r.Catalogue.Problems[i], r.hasRounds())
		}
	default:
		if name := peek(algorithm); name != "" && !among(algorithm, algorithms) {
			r.errs.Add(algorithm.Errorf("no algorithm is called %q", name).Fix("%s", r.Catalogue.Suggest(name, algorithms)))
		} else if i := slices.Index(algorithms, r.Choice(algorithm, "algorithm", algorithms)); i >= 0 {
			return r.Catalogue.Algorithms[i]
		}
	}
	return nil
}

// hasRounds says whether the scenario makes a bare problem synchronous.
func (r *reader) hasRounds() bool {
	rounds, length := r.Source.Get(process.RoundsKey), r.Source.Get(process.RoundLengthKey)
	wanted, notFlag := rounds.Bool()
	if rounds.Exists() && notFlag == nil && !wanted && length.Exists() {
		r.errs.Add(length.Errorf("there are no rounds to have a length").Fix("remove it, or write rounds: true"))
	}
	return wanted || notFlag != nil || length.Exists()
}

// topKeys lists the keys that the scenario may have at its top level.
func (r *reader) topKeys() yamldoc.Keys {
	keys := slices.Clone(scenarioKeys)
	algorithm := slices.IndexFunc(keys, func(key yamldoc.Key) bool { return key.Name == "algorithm" })
	keys[algorithm].Required = !r.Source.Get("problem").Exists()
	switch a := r.Algorithm; {
	case a == nil:
		return keys
	case a.Bare():
		return slices.Concat(keys, OwnKeys(r.Catalogue.BareOf(a.Problem, true)))
	default:
		return slices.Concat(keys, OwnKeys(a))
	}
}

// CheckMaker refuses to run a bare problem without a program.
func (s *Scenario) CheckMaker(maker world.Maker) error {
	if maker != nil || !s.Algorithm.Bare() {
		return nil
	}
	return s.Source.Get("problem").Errorf("a scenario that names a problem needs a program to take its steps").
		Fix("add --program \"python3 solution.py\"; `coordlab starter %s` writes one to begin from\n"+
			"or write algorithm in place of problem, with one that `coordlab explain %[1]s` lists", s.Algorithm.Name)
}
