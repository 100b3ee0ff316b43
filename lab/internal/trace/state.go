package trace

import (
	"math/bits"
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// A Variable is part of a process's state after a step.
type Variable struct {
	inspect.Var
	Text    string
	Before  string // empty if it had no value
	Changed bool
	// Delta is the change to a large set that gained or lost one member: "gains p7".
	Delta string

	members process.Set // a copy, if it is a set
}

// largeSet is the size from which a set's change reads better as a Delta.
const largeSet = 9

// compare lists the process's variables, and marks those that the step changed.
func (n *narrator) compare(step *Step) {
	state, vars := n.states[step.Process], n.vars[:0]
	for i := range state {
		vars = append(vars, state[i].Var) // AppendVars uses again those that have not changed
	}
	n.vars = inspect.AppendVars(vars[:0], step.Node.Process)
	if !slices.EqualFunc(state, n.vars, func(old Variable, now inspect.Var) bool { return old.Name == now.Name }) {
		state = renamed(state, n.vars)
		n.states[step.Process] = state
	}
	for i := range state {
		n.update(&state[i], n.vars[i].Value)
	}
	step.State = state
}

// renamed follows a process whose variables come and go: it crashed, or it is a student's program.
func renamed(state []Variable, vars []inspect.Var) []Variable {
	known := make(map[string]Variable, len(state))
	for _, v := range state {
		known[v.Name] = v
	}
	state = make([]Variable, len(vars))
	for i, v := range vars {
		state[i] = known[v.Name]
		state[i].Name = v.Name
	}
	return state
}

func (n *narrator) update(v *Variable, value any) {
	old := v.Value
	v.Value, v.Before, v.Changed, v.Delta = value, v.Text, false, ""
	switch now := value.(type) {
	case int, string, bool, process.Ref:
		if value == old {
			return
		}
	case process.Set:
		if v.Text != "" && now.Equal(v.members) {
			return
		}
		if v.Changed = true; v.Text != "" {
			v.Delta = n.delta(v.members, now)
		}
		v.members = append(v.members[:0], now...)
	}
	if n.buffer = inspect.AppendText(n.buffer[:0], n.Config, value); v.Text != string(n.buffer) {
		v.Text, v.Changed = string(n.buffer), true
	}
}

func (n *narrator) delta(before, after process.Set) string {
	if len(before) != len(after) || after.Len() < largeSet {
		return ""
	}
	changed, count := process.Nobody, 0
	for i := range after {
		if differs := before[i] ^ after[i]; differs != 0 {
			changed, count = process.Ref(64*i+bits.TrailingZeros64(differs)), count+bits.OnesCount64(differs)
		}
	}
	switch {
	case count != 1:
		return ""
	case after.Has(changed):
		return "gains " + n.Names[changed]
	}
	return "loses " + n.Names[changed]
}
