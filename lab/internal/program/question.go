package program

import (
	"reflect"
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// A question is one line to a program, in three parts of canonical JSON.
type question struct {
	seat         *seat
	state, event string
}

// A seat is a process and what it knows. All of a process's questions share one.
type seat struct{ me, world string }

func (q question) line() string {
	return `{"me":` + canonical(q.seat.me) + `,"world":` + q.seat.world + `,"state":` + q.state + `,"event":` + q.event + "}\n"
}

// worldOf holds only what the algorithm assumes that a process knows.
func worldOf(a *process.Algorithm, c *process.Config, self process.Ref) object {
	known := object{"id": nil}
	if self != c.Server {
		known["id"] = c.IDs[self]
	}
	if a.Ring {
		known["next"] = c.Names[(int(self)+1)%c.N]
		return known
	}
	known["processes"], known["ids"] = wire(c, c.Everyone()), byName(c, c.IDs)
	if a.Server {
		known["server"] = c.Names[c.Server]
	}
	for _, key := range a.Keys {
		switch value := c.Keys[key.Name]; {
		case key.Name == process.ProposalsKey:
			known[ProposalKey] = wire(c, c.Values(key.Name)[self])
		case key.Name == process.OrderKey && self != c.Process(process.CommanderKey):
		case reflect.TypeOf(value).Kind() == reflect.Slice:
			known[key.Name] = byName(c, value)
		default:
			known[key.Name] = wire(c, value)
		}
	}
	return known
}

// byName turns a slice by Ref into an object.
func byName(c *process.Config, slice any) object {
	entries := object{}
	for p, name := range c.Names[:c.N] {
		entries[name] = wire(c, reflect.ValueOf(slice).Index(p).Interface())
	}
	return entries
}

// wire turns one of the lab's values into JSON's.
func wire(c *process.Config, value any) any { return inspect.Fact(c, value) }

func eventOf(c *process.Config, e process.Event) object {
	switch e.Kind {
	case process.Start, process.Recover:
		return object{"type": "start", "recovered": e.Kind == process.Recover}
	case process.Elect:
		return object{"type": "elect", "suspects": wire(c, e.Suspects)}
	case process.Send:
		return object{"type": "send", "to": c.Names[e.Peer]}
	case process.Multicast:
		return object{"type": "multicast", "value": string(e.Label)}
	case process.Deliver:
		return object{"type": "message", "from": c.Names[e.Peer], "message": wireMessage(c, e.Message)}
	case process.Timeout:
		return object{"type": "timer", "name": e.Timer}
	}
	return object{"type": e.Kind.String()}
}

func wireMessage(c *process.Config, m process.Message) any {
	switch m := m.(type) {
	case message:
		return verbatim(m.JSON)
	case process.App:
		fields := object{"type": process.AppType, "attached": nil}
		if data, attached := m.Attached.(attachment); attached {
			fields["attached"] = verbatim(data.JSON)
		}
		return fields
	}
	return builtInFields(c, m)
}

// builtInFields is the wire form of a message that the lab made: a claim, or the first token.
func builtInFields(c *process.Config, m process.Message) object {
	fields := object{"type": m.Type()}
	for _, v := range inspect.AppendVars(nil, m) {
		fields[v.Name] = wire(c, v.Value)
	}
	return fields
}

// ProposalKey names a process's own proposal in its world.
const ProposalKey = "proposal"

var allActions = []string{"send", "enter", "elected", "decide", "deliver", "suspect", "unsuspect",
	"set_timer", "cancel_timer", "note", "attach"}

var problemActions = map[process.Problem][]string{
	process.Detection:   {"suspect", "unsuspect"},
	process.Mutex:       {"enter", "attach"},
	process.Election:    {"elected"},
	process.Multicasts:  {"deliver"},
	process.Consensus:   {"decide"},
	process.Generals:    {"decide"},
	process.Consistency: {"decide"},
}

// Actions lists what a program for the algorithm may do.
func Actions(a *process.Algorithm) []string {
	actions := slices.Clone(problemActions[a.Problem])
	if len(a.Messages) > 0 {
		actions = slices.Insert(actions, 0, "send")
	}
	if a.Timers {
		actions = append(actions, "set_timer", "cancel_timer")
	}
	return append(actions, "note")
}
