package textbook

import (
	"slices"

	"coordlab/lab/internal/process"
)

// NeverHides is the Hides of a property that is broken by steps which conflict in whatever order they come.
func NeverHides(*process.Event, []process.Action) bool { return false }

// HasOutput says whether a step's actions include an output.
func HasOutput(actions []process.Action, output *process.Output) bool {
	return slices.ContainsFunc(actions, func(a process.Action) bool { return a.Output == output })
}

// Blame is the evidence against some processes, or nil if there are none. The %v in its text stands for
// their names, with the verb that fits their number.
func Blame(v *View, who Set, text, one, many string) *Evidence {
	if who.Empty() {
		return nil
	}
	return v.Evidence(who.Refs(), text, v.Subject(who, one, many))
}
