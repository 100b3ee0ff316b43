package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// Ending says why the run stopped.
func Ending(r *run.Result) string {
	switch r.Ending {
	case spec.Served:
		return fmt.Sprintf("No request is left at tick %d, so the run ends; the token would go on circling.", r.Time)
	case spec.Looped:
		return "The run is back where the loop began, and can repeat it for ever."
	case spec.Until:
		return fmt.Sprintf("The run stops after tick %d, as \"until\" says.", r.LastTick)
	case spec.Paused:
		return "The run stops where the schedule ends."
	case spec.Limited:
		return fmt.Sprintf("The run was stopped at its limit, after %d steps, at tick %d. It may never rest.", r.Steps, r.Time)
	case spec.Failed:
		f := r.Failure
		return fmt.Sprintf("The program failed in step %d, at tick %d, when %s %s.",
			r.Steps+1, f.Tick, r.Names[f.Choice.Process], Event(r.Config, &f.Choice))
	}
	return fmt.Sprintf("The run rests at tick %d: nothing is left to happen.", r.Time)
}

// Culprit names what takes the steps in place of the right algorithm.
func Culprit(maker world.Maker) string {
	if maker == nil {
		return "mistaken algorithm"
	}
	return "program"
}

// Finding gives the evidence for a verdict, or what the property says.
func Finding(v check.Verdict) string {
	switch {
	case v.Result == fact.Unknown:
		return "unknown: " + cmp.Or(v.Reason, "the run stopped before this was settled")
	case v.Result == fact.Holds:
		return cmp.Or(v.Reason, v.Doc)
	case v.Evidence.Step > 0:
		return fmt.Sprintf("step %d: %s", v.Evidence.Step, v.Evidence.Text)
	}
	return v.Evidence.Text
}

// Causes says which assumptions the scenario broke, and why a property failed if it broke none.
func Causes(r *run.Result) []string {
	var causes, unpromised, promised []string
	a := r.Scenario.Algorithm
	for _, breach := range r.Breaches() {
		causes = append(causes, fmt.Sprintf("The algorithm assumes that %s. Here %s.", breach.Assumption, breach.How))
	}
	for _, v := range r.Verdicts() {
		switch {
		case v.Result != fact.Violated:
		case a.Bare(): // the lab cannot know what a program assumes or promises
		case a.Promises(v.Property):
			promised = append(promised, v.Name)
		default:
			unpromised = append(unpromised, v.Name)
		}
	}
	if m := r.Scenario.Mistake; m != nil && len(promised) > 0 {
		causes = append(causes, fmt.Sprintf("The processes get rule %s wrong: %s.", m.Rule, m.Text))
	}
	if len(promised) > 0 && len(causes) == 0 {
		causes = append(causes, "The scenario keeps all of the algorithm's assumptions, so the fault is in the steps that the processes took.")
	}
	if len(promised)+len(unpromised) == 0 && len(causes) > 0 && r.Finished() {
		causes = append(causes, "No property failed in this run, but the algorithm no longer guarantees that.")
	}
	if len(unpromised) > 0 {
		causes = append(causes, fmt.Sprintf("This algorithm does not promise %s, even when all of its assumptions hold.",
			process.Phrase(unpromised, "or")))
	}
	return causes
}

// Results lists the facts that say something about this run, by the names that ask for them.
func Results(r *run.Result) []Line {
	var lines []Line
	for _, f := range r.Summary() {
		list, isList := f.Value.([]any)
		either := slices.ContainsFunc(r.Algorithm.Facts, func(own spec.Fact) bool { return own.Name == f.Name && own.Either })
		if f.Value != nil && (f.Value != false || either) && (!isList || len(list) > 0) {
			lines = append(lines, Line{f.Name, brief(f.Value)})
		}
	}
	return append(lines, Cost(r)...)
}

// brief writes a fact's value with long lists cut short.
func brief(value any) string {
	switch v := value.(type) {
	case []any:
		return "[" + process.Brief(len(v), func(i int) string { return brief(v[i]) }) + "]"
	case *fact.Map:
		if len(v.Keys) == 0 {
			return "none"
		}
		return process.Brief(len(v.Keys), func(i int) string {
			if v.Values[i] == nil { // only a decision can be missing
				return v.Keys[i] + ": undecided"
			}
			if inner, nested := v.Values[i].(*fact.Map); nested && len(inner.Keys) > 0 {
				return v.Keys[i] + ": {" + brief(inner) + "}"
			}
			return v.Keys[i] + ": " + brief(v.Values[i])
		})
	case nil:
		return "none"
	}
	return fact.Format(value)
}

// Cost gives the messages by type, and by the textbook's formula.
func Cost(r *run.Result) []Line {
	var types []string
	sent := r.Sent()
	for i, n := range sent.Values {
		if n != 0 {
			types = append(types, fmt.Sprintf("%d %s", n, sent.Keys[i]))
		}
	}
	total := fmt.Sprint(r.Messages())
	if len(types) > 1 {
		total += " = " + strings.Join(types, " + ")
	}
	lines := []Line{{"messages", total}}
	if cost, applies := r.Cost(); applies {
		lines = append(lines, Line{"by formula", cost.String()})
	}
	return lines
}
