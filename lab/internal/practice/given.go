package practice

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// given states all that a timed run follows from, beside the rules.
func (s *sample) given(ctx context.Context) ([]Block, error) {
	lines := slices.Concat(trace.Knowledge(s.Scenario), trace.Network(s.Scenario))
	chances, err := s.chances(ctx)
	blocks := []Block{table("", append(lines, chances...))}
	if plan := s.plan(); len(plan) > 0 && !s.Scenario.Planned() {
		blocks = append(blocks, table("", plan))
	}
	if order := s.order(ctx); order != "" {
		blocks = append(blocks, Block{Tone: render.Faint, Text: order})
	}
	return blocks, err
}

// order says in what order the lab takes the steps of one tick, as far as this run has such steps.
func (s *sample) order(ctx context.Context) string {
	if s.Scenario.Planned() {
		return ""
	}
	classes, notes := []string{"messages arrive in the order sent"}, " A message to several goes out in process order."
	if s.Algorithm.Shared {
		classes, notes = []string{"calls are served in the order made"}, ""
	}
	var later []string
	ownMessage := false
	_ = s.Tell(ctx, func(step *trace.Step) error { // an ended context fails the next call too
		switch {
		case step.Kind == process.Timeout:
			later = append(later, "timers fire in the order set")
		case step.Kind == process.Invoke && step.Input.Ends != "":
			later = append(later, "a process whose time is up "+step.Event)
		case step.Kind == process.Deliver && step.Peer == step.Process && step.Cause != 0:
			ownMessage = true
		}
		return nil
	})
	if slices.Sort(later); ownMessage {
		notes += " A message to oneself takes no time."
	}
	opening := "Within a tick, "
	if len(s.Scenario.Script)+len(s.Scenario.Crashes) > 0 {
		opening += "what is listed for it comes first. Then "
	}
	return opening + strings.Join(append(classes, slices.Compact(later)...), ", and then ") + "." + notes
}

// chances tells what the traitors say and how the coins fall.
func (s *sample) chances(ctx context.Context) (lines []trace.Line, err error) {
	var lies []trace.Line
	coins := make([][]string, len(s.Names))
	err = s.Tell(ctx, func(step *trace.Step) error {
		if step.Kind == process.Coin {
			coins[step.Process] = append(coins[step.Process], strconv.Itoa(step.Side))
		}
		for i, send := range step.Sends {
			if send.Fate == world.Silenced {
				lies = append(lies, trace.Line{Text: s.Format("%v does not send %v to %v", step.Process, step.Labels[i], send.To)})
			} else if send.Truth != nil && send.Fate.Left() {
				lies = append(lies, trace.Line{Text: s.Format("%v sends %v to %v", step.Process, step.Labels[i], send.To)})
			}
		}
		return nil
	})
	if !s.Traitors.Empty() {
		text := s.Subject(s.Traitors, "keeps", "keep") + " to the rules"
		if len(lies) > 0 {
			text += ", except that:"
		}
		lines = append([]trace.Line{{Label: "traitors", Text: text}}, lies...)
	}
	label := "coins"
	for p, sides := range coins {
		if len(sides) > 0 {
			lines, label = append(lines, trace.Line{Label: label, Text: s.Format("%v's lands on %v", process.Ref(p), strings.Join(sides, ", then "))}), ""
		}
	}
	return lines, err
}

// plan lists the crashes and the script, in the order in which the run takes them.
func (s *sample) plan() (lines []trace.Line) {
	type entry struct {
		tick int
		text string
	}
	var entries, late []entry
	for _, c := range s.Scenario.Crashes {
		switch {
		case c.Reaches == nil:
			entries = append(entries, entry{c.At, s.Format("%v crashes", c.Process)})
		case c.Reaches.Empty():
			late = append(late, entry{c.At, s.Format("%v crashes at the end of this tick, and nothing that it sends in the tick gets out", c.Process)})
		default:
			late = append(late, entry{c.At, s.Format("%v crashes at the end of this tick, and what it sends in the tick goes only to %v",
				c.Process, s.Join(c.Reaches.Refs()))})
		}
		if c.RecoverAt != scenario.Never {
			entries = append(entries, entry{c.RecoverAt, s.Format("%v recovers", c.Process)})
		}
	}
	for _, step := range s.Scenario.Script {
		text := inputWords(s.Config, step)
		if release := step.Input.Release; release != nil {
			text += ", and will spend " + trace.Count(step.Hold, "tick") + " " + release.Ends
		}
		entries = append(entries, entry{step.At, text})
	}
	if s.Scenario.Until != scenario.Never {
		late = append(late, entry{s.Scenario.Until, "the run stops after this tick"})
	}
	entries = append(entries, late...)
	slices.SortStableFunc(entries, func(a, b entry) int { return a.tick - b.tick })
	for i, e := range entries {
		if lines = append(lines, trace.Line{Text: e.text}); i == 0 || entries[i-1].tick != e.tick {
			lines[i].Label = s.Format("tick %v", e.tick)
		}
	}
	return lines
}

func inputWords(c *process.Config, step scenario.Step) string {
	return c.Name(step.Process) + " " + step.Input.Words(c, step.Args)
}

// words lists the text of some blocks, word by word, without brackets or stops.
func words(blocks []Block) (all []string) {
	for _, b := range blocks {
		all = append(all, split(strings.Join(append(slices.Concat(b.Rows...), b.Text), " "))...)
	}
	return all
}

func split(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" \n,.;:?()[]{}\"", r) })
}
