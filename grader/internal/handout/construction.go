package handout

import (
	"fmt"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/mark"
)

// A form shows how one key of a scenario is written, without any value.
type form struct{ path, text string }

var forms = []form{
	{"processes", "processes: NUMBER"},
	{"ids", "ids: [NUMBER, NUMBER, ...]"},
	{"clocks", "clocks: {PROCESS: NUMBER, ...}"},
	{"voting_sets", "voting_sets: {PROCESS: [PROCESS, PROCESS, ...], ...}"},
	{"proposals", "proposals: {PROCESS: VALUE, ...}"},
	{"network.delay", "network:\n  delay: TICKS"},
	{"network.links", "network:\n  links:\n    - {from: PROCESS, to: PROCESS, type: MESSAGE, delay: TICKS}   # from, to and type are optional"},
	{"crashes", "crashes:\n  - {process: PROCESS, at: TICK}\n  - {process: PROCESS, at: TICK, reaches: [PROCESS, ...]}   # it sends only to these"},
	{"traitors", "traitors:\n  PROCESS: {RECEIVER: VALUE, ...}   # or silent in place of a value"},
	{"schedule", "schedule:\n  - deliver: PROCESS -> PROCESS   # \"coordlab step\" lists the steps that are possible"},
}

// scriptSteps has a step of the script for each problem, which its liveness property tells apart.
var scriptSteps = map[string]string{
	"ME2":      "{at: TICK, request: PROCESS, hold: TICKS}",
	"E2":       "{at: TICK, elect: PROCESS}",
	"validity": "{at: TICK, multicast: PROCESS}",
}

// construction is the scenario that a student completes.
func construction(t *assignment.Task) []byte {
	c := t.Construct
	text := fmt.Appendf(nil, "# This much is given. You may set: %s\n%s", strings.Join(c.Free, ", "), lineByLine(t.Scenario))
	var shown []string
	for _, f := range forms {
		if c.MaySet(f.path) || c.MaySetWithin(f.path) {
			shown = append(shown, f.text)
		}
	}
	if step := scriptSteps[t.Setup.Liveness]; step != "" && c.MaySet("script") {
		shown = append(shown, "script:\n  - "+step)
	}
	if shown == nil {
		return text
	}
	hints := strings.Replace(strings.Join(shown, "\n"), "delay: TICKS\nnetwork:\n", "delay: TICKS\n", 1)
	return fmt.Appendf(text, "\n# How to write them. Where a key is already above, add to it there.\n%s", mark.Indent("#   ", hints))
}
