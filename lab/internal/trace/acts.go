package trace

import (
	"strconv"
	"strings"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// act puts the step's actions into words.
func (n *narrator) act(step *Step) {
	for _, a := range step.Actions {
		switch a.Verb {
		case process.DoOutput:
			act := spec.Act{Text: a.Output.Words(n.Config, a.Args)}
			if a.Output.Decides && n.s.Traitors.Has(step.Process) {
				act.Remark = "a traitor's decision does not count"
			}
			if act.Text != "" {
				step.Acts = append(step.Acts, act)
			}
		case process.DoToss:
			step.Acts = append(step.Acts, spec.Act{Text: "tosses a coin"})
		}
	}
	if n.onlooker != nil {
		step.Acts = append(step.Acts, n.onlooker(step.Taken)...)
	}
	if n.s.Algorithm.Shared {
		n.retellAsCalls(step)
	}
	n.timers(step)
}

// retellAsCalls takes the messages out of a step on one machine, where they only stand for calls
// and returns, so that neither a trace nor a picture shows a network.
func (n *narrator) retellAsCalls(step *Step) {
	taken, outcome, self := *step.Taken, *step.Outcome, n.Names[step.Process]
	if call, ok := step.Message.(process.Call); ok {
		taken.Cause = 0
		if !step.Ignored {
			_, step.Event = call.Words(n.Names[step.Peer], self)
		}
	}
	for _, send := range step.Sends {
		call, ok := send.Message.(process.Call)
		if !ok {
			continue
		}
		if made, _ := call.Words(self, n.Names[send.To]); made != "" && send.Fate.Left() {
			step.Acts = append(step.Acts, spec.Act{Text: made})
		}
		outcome.Sends, step.Labels = nil, nil
	}
	taken.Outcome = &outcome
	step.Taken, step.Calls = &taken, step.Taken
}

// timers tells of the timers that were set, together where they run equally long. The heading
// already tells of rounds, and a cancelled timer is simply never heard of again.
func (n *narrator) timers(step *Step) {
	var names []string
	after := 0
	flush := func() {
		if len(names) == 0 {
			return
		}
		text := "timer " + names[0]
		if len(names) > 1 {
			text = "timers " + process.Brief(len(names), func(i int) string { return names[i] })
		}
		if text += " set"; !step.Scheduled {
			text += " for tick " + strconv.Itoa(step.Tick+after)
		}
		step.Timers, names = append(step.Timers, text), nil
	}
	for _, a := range step.Actions {
		if a.Verb != process.DoSetTimer || n.s.Algorithm.Rounds && a.Timer == process.RoundTimer {
			continue
		}
		if a.After != after {
			flush()
		}
		names, after = append(names, a.Timer), a.After
	}
	flush()
}

// Sending tells of a message, which may never have left its sender.
func Sending(left bool, label, to string) string {
	if !left {
		return "never sends " + label + " to " + to
	}
	return "sends " + label + " to " + to
}

var losses = [...]string{world.Lost: "LOST by the network", world.Partitioned: "LOST: a partition lies between them",
	world.Silenced: "the traitor stays SILENT", world.CutOff: "it crashes before this leaves"}

// Mishap says what is wrong with a message that a step sent: a lie, a loss or a copy. It is empty
// for an honest message that is on its way.
func Mishap(c *process.Config, send *world.Send) string {
	if send.Truth == nil && send.Fate == world.Sent && !send.Twice {
		return ""
	}
	var parts []string
	if send.Truth != nil {
		parts = append(parts, "a LIE: the truth is "+string(inspect.AppendLabel(nil, c, send.Truth)))
	}
	if send.Twice {
		parts = append(parts, "DUPLICATED by the network")
	}
	if send.Fate != world.Sent {
		parts = append(parts, losses[send.Fate])
	}
	return strings.Join(parts, "; ")
}
