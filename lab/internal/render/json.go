package render

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// JSON writes the facts and the steps, one to a line.
func JSON(ctx context.Context, w io.Writer, r Replay, options Options) error {
	out := bufio.NewWriterSize(w, 32<<10)
	fmt.Fprintf(out, "{\n  \"version\": 1,\n  \"algorithm\": %q,\n", r.Scenario.Algorithm.Name)
	facts := &fact.Map{} // a process on its own knows none of them
	if options.As == process.Nobody {
		fmt.Fprintf(out, "  \"ending\": %q,\n", r.Ending)
		for _, f := range r.Facts() {
			nest(facts, f.Name, f.Value)
		}
	}
	fmt.Fprint(out, `  "facts": {`)
	list := lines{out: out}
	for i, name := range facts.Keys {
		if err := list.add(fmt.Sprintf("%q: ", name), facts.Values[i]); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "\n  }")
	if !options.Summary {
		fmt.Fprint(out, ",\n  \"steps\": [")
		list = lines{out: out}
		err := r.Tell(ctx, func(step *trace.Step) error {
			if !options.shows(step) {
				return nil
			}
			if options.As != process.Nobody { // it knows only its own count of steps
				return list.add("", newJSONStep(r.Config, step, list.count+1, false))
			}
			return list.add("", newJSONStep(r.Config, step, step.Number, true))
		})
		if err != nil {
			return err
		}
		fmt.Fprint(out, "\n  ]")
	}
	fmt.Fprint(out, "\n}\n")
	return out.Flush()
}

// nest files a value under a dotted name, such as sets.size.
func nest(tree *fact.Map, name string, value any) {
	group, rest, dotted := strings.Cut(name, ".")
	if !dotted {
		tree.Add(name, value)
		return
	}
	if tree.Find(group) < 0 {
		tree.Add(group, &fact.Map{})
	}
	nest(tree.Values[tree.Find(group)].(*fact.Map), rest, value)
}

// lines streams the members of an object or array.
type lines struct {
	out   *bufio.Writer
	count int
}

func (l *lines) add(key string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	separator := ","
	if l.count++; l.count == 1 {
		separator = ""
	}
	_, err = fmt.Fprintf(l.out, "%s\n    %s%s", separator, key, data)
	return err
}

type jsonStep struct {
	Step    int              `json:"step"`
	Tick    int              `json:"tick"`
	Process string           `json:"process"`
	Event   *fact.Map        `json:"event"`
	Ignored bool             `json:"ignored,omitempty"`
	Reasons []process.Reason `json:"reasons,omitempty"`
	Sends   []jsonSend       `json:"sends,omitempty"`
	Actions []*fact.Map      `json:"actions,omitempty"`
	State   *fact.Map        `json:"state"`
}

type jsonSend struct {
	To      string    `json:"to"`
	Message *fact.Map `json:"message"`
	Truth   *fact.Map `json:"truth,omitempty"`
	Fate    string    `json:"fate"`
	Twice   bool      `json:"duplicated,omitempty"`
}

var fates = [...]string{world.Sent: "sent", world.Lost: "lost", world.Partitioned: "lost",
	world.Silenced: "withheld", world.CutOff: "cut_off"}

// newJSONStep leaves out what the step's own process cannot know, unless it is for an onlooker.
func newJSONStep(c *process.Config, step *trace.Step, number int, onlooker bool) *jsonStep {
	item := &jsonStep{Step: number, Tick: step.Tick, Process: c.Names[step.Process],
		Event: jsonEvent(c, step, onlooker), Ignored: step.Ignored, Reasons: step.Reasons, State: &fact.Map{}}
	for _, send := range step.Sends {
		if !onlooker && send.Fate.Left() {
			send.Fate = world.Sent
		}
		item.Sends = append(item.Sends,
			jsonSend{c.Names[send.To], jsonMessage(c, send.Message), jsonMessage(c, send.Truth), fates[send.Fate], send.Twice && onlooker})
	}
	item.Actions = process.Mapped(step.Actions, func(a process.Action) *fact.Map { return jsonAction(c, a) })
	for _, v := range step.State {
		item.State.Add(v.Name, inspect.Fact(c, v.Value))
	}
	return item
}

func jsonEvent(c *process.Config, step *trace.Step, onlooker bool) *fact.Map {
	event := &fact.Map{}
	event.Add("type", cmp.Or(map[process.Kind]string{process.Deliver: "message", process.Timeout: "timer"}[step.Kind], step.Verb()))
	switch {
	case step.Kind.OnLink():
		event.Add("from", c.Names[step.Peer])
		if event.Add("message", jsonMessage(c, step.Message)); onlooker && step.Cause > 0 {
			event.Add("sent_in", step.Cause)
		}
	case step.Kind == process.Timeout:
		event.Add("name", step.Timer)
	case step.Kind == process.Coin:
		event.Add("value", step.Side)
	}
	for i, arg := range step.Args {
		if set, isSet := arg.(process.Set); !isSet || !set.Empty() {
			event.Add(step.Input.Fields[i].Name, inspect.Field(c, step.Input.Fields[i], arg))
		}
	}
	return event
}

func jsonMessage(c *process.Config, m process.Message) *fact.Map {
	if m == nil {
		return nil
	}
	fields := &fact.Map{}
	fields.Add("type", m.Type())
	for _, v := range inspect.AppendVars(nil, m) {
		fields.Add(v.Name, inspect.Fact(c, v.Value))
	}
	return fields
}

// jsonAction writes an action as the step protocol does.
func jsonAction(c *process.Config, a process.Action) *fact.Map {
	fields := &fact.Map{}
	fields.Add("do", a.Name())
	switch a.Verb {
	case process.DoOutput:
		for i, key := range a.Output.Fields {
			fields.Add(key.Name, inspect.Field(c, key, a.Args[i]))
		}
	case process.DoToss:
		fields.Add("sides", a.Sides)
	case process.DoSetTimer:
		fields.Add("name", a.Timer)
		fields.Add("after", a.After)
	case process.DoCancelTimer:
		fields.Add("name", a.Timer)
	}
	return fields
}
