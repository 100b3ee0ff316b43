package commit

import (
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var agreement = spec.Property{
	Name: "agreement",
	Doc:  "no two processes decide differently, even if one of them crashes later",
	On:   decision,
	Breaks: func(v *View, p Ref, args Args) *Evidence {
		for q, r := range v.Records {
			if theirs := recordOf(r).Decided; theirs != "" && theirs != args.Value(0) {
				return v.Evidence([]Ref{Ref(q), p}, "%v decided to %v, but %v decided to %v", Ref(q), theirs, p, args.Value(0))
			}
		}
		return nil
	},
	// Decisions stay in the records for good, so whichever comes second meets the first.
	Hides:   NeverHides,
	Settled: allDecided,
}

var validity = spec.Property{
	Name: "validity",
	Doc:  "nobody commits unless every participant has voted yes",
	On:   decision,
	Breaks: func(v *View, p Ref, args Args) *Evidence {
		for q := Ref(0); args.Value(0) == commit && int(q) < v.N; q++ {
			switch voted := recordOf(v.Records[q]).Voted; {
			case voted == "":
				return v.Evidence([]Ref{p, q}, "%v decided to commit, but %v had not voted", p, q)
			case voted == no:
				return v.Evidence([]Ref{p, q}, "%v decided to commit, but %v voted no", p, q)
			case v.Values(votesKey.Name)[q] == no:
				return v.Evidence([]Ref{p, q}, "%v decided to commit, but %v is not able to, and had to vote no", p, q)
			}
		}
		return nil
	},
	// A vote that came sooner could excuse a commit that did not wait for it.
	Hides:   func(_ *process.Event, actions []process.Action) bool { return HasOutput(actions, ballot) },
	Settled: allDecided,
}

var termination = spec.Property{
	Name: "termination",
	Doc:  "every live participant decides",
	Unmet: func(v *View) *Evidence {
		return Blame(v, undecided(v).Intersect(v.Live()), "%v", "never decides", "never decide")
	},
	Settled: allDecided,
}

func undecided(v *View) Set {
	return v.Where(func(p Ref) bool { return recordOf(v.Records[p]).Decided == "" })
}

func allDecided(r *Run) bool { return undecided(&r.View).Empty() }

var facts = []spec.Fact{
	{Name: "decisions", Type: fact.Of(fact.ByProcess, fact.Text),
		Doc: "commit or abort, for each participant, even if it later crashed; null if it did not decide",
		Value: func(r *Run) any {
			return r.ByProcess(r.Everyone(), func(p Ref) any { return inspect.Fact(r.Config, recordOf(r.Records[p]).Decided) })
		}},
	{Name: "blocked", Type: fact.Of(fact.Set, fact.Process), Doc: "the live participants that voted yes and are still uncertain at the end",
		Value: func(r *Run) any {
			return fact.Names(r.Config, r.Where(func(p Ref) bool { return r.Records[p].Live() && uncertain(r.Records[p]) }).Refs())
		}},
}
