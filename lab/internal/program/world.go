package program

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
)

// A Known is an entry of a process's world.
type Known struct {
	Name string
	Type Type
	Doc  string

	value func(c *process.Config, self process.Ref) (value any, told bool) // as JSON
}

var names = Of(List, Name)

// World lists only what the algorithm assumes that a process knows.
func World(a *spec.Algorithm) []Known {
	id := Known{"id", Of(Number), "this process's id", func(c *process.Config, self process.Ref) (any, bool) {
		if self == c.Server {
			return nil, true
		}
		return c.IDs[self], true
	}}
	if a.Ring {
		return []Known{id, {"next", Of(Name), "its clockwise neighbour, the only process to which it can send",
			func(c *process.Config, self process.Ref) (any, bool) { return next(c, self), true }}}
	}
	world := []Known{id,
		{"processes", names, "the names of all processes, in order", toAll(func(c *process.Config) any { return wire(c, c.Everyone()) })},
		{"ids", Of(Map, Number), "each process's id", toAll(func(c *process.Config) any { return byName(c, c.IDs) })},
	}
	if a.Server != "" {
		world = append(world, Known{"server", Of(Name), "the name of the " + a.Server + ", which runs this program too, has no id and is not in processes",
			toAll(func(c *process.Config) any { return c.Name(c.Server) })})
	}
	for _, key := range a.Keys {
		if key.Name == process.TopologyKey {
			world = append(world, surroundings...)
		} else if !key.Told.Never {
			world = append(world, knownKey(key))
		}
	}
	return world
}

// surroundings are all that a process knows of a topology.
var surroundings = []Known{
	{"neighbours", names, "the others to which it may send, in order", func(c *process.Config, self process.Ref) (any, bool) {
		return wire(c, c.Outgoing(self)), true
	}},
	{"next", Of(Name), "in a ring only: its clockwise neighbour", func(c *process.Config, self process.Ref) (any, bool) {
		return next(c, self), inRing(c, self)
	}},
	{"previous", Of(Name), "in a ring only: the one before it, to which it may send if the ring is two-way",
		func(c *process.Config, self process.Ref) (any, bool) {
			return c.Name(c.Previous(self)), inRing(c, self)
		}},
}

func next(c *process.Config, self process.Ref) string { return c.Name((self + 1) % process.Ref(c.N)) }

func inRing(c *process.Config, self process.Ref) bool {
	return self != c.Server && (c.Topology.Name == process.OneWayRing || c.Topology.Name == process.TwoWayRing)
}

func toAll(value func(*process.Config) any) func(*process.Config, process.Ref) (any, bool) {
	return func(c *process.Config, _ process.Ref) (any, bool) { return value(c), true }
}

func knownKey(key process.Key) Known {
	told := key.Told
	known := Known{cmp.Or(told.Name, key.Name), TypeOf(key), cmp.Or(told.Doc, key.Doc), nil}
	if told.Own && known.Type.Elem != nil {
		known.Type = *known.Type.Elem
	}
	known.value = func(c *process.Config, self process.Ref) (any, bool) {
		switch {
		case told.To != nil && !told.To(c, self), told.Own && self == c.Server:
			return nil, false
		case told.Own:
			return wire(c, reflect.ValueOf(c.Keys[key.Name]).Index(int(self)).Interface()), true
		}
		return wireKey(c, key, c.Keys[key.Name]), true
	}
	return known
}

func worldOf(a *spec.Algorithm, c *process.Config, self process.Ref) object {
	world := object{}
	for _, known := range World(a) {
		if value, told := known.value(c, self); told {
			world[known.Name] = value
		}
	}
	return world
}

// Given returns what a process knows before its first step: each field of its world, as JSON.
func Given(a *spec.Algorithm, c *process.Config, self process.Ref) map[string]string {
	given := map[string]string{}
	for name, value := range worldOf(a, c, self) {
		data, _ := json.Marshal(value) // it is plain data
		given[name] = string(data)
	}
	return given
}

// HasStable says whether the algorithm's rules call for stable storage. Any program may use it.
func HasStable(a *spec.Algorithm) bool {
	return a.Bare() || slices.ContainsFunc(a.Examples, func(p process.Process) bool { return inspect.CopyStable(inspect.Clone(p), p) })
}

// Actions lists what a program for the algorithm may do.
func Actions(a *spec.Algorithm) []string {
	actions := process.Mapped(a.Outputs, func(o *process.Output) string { return o.Name })
	if a.HasApplication() {
		actions = append(actions, "attach")
	}
	if len(a.Messages) > 0 || a.Bare() {
		actions = slices.Insert(actions, 0, "send")
	}
	if a.Timers {
		actions = append(actions, "set_timer", "cancel_timer")
	}
	if a.Coins {
		actions = append(actions, "toss")
	}
	return append(actions, "note")
}

// ClaimFields documents the fields of a scenario's messages, if it may have traitors.
func ClaimFields(s *scenario.Scenario) []Known {
	value := Known{Name: "value", Type: Of(Text), Doc: "the value"}
	switch {
	case !patterned(s.Algorithm):
		return nil
	case s.Algorithm.Problem.Untold == nil: // its messages have no path
		return []Known{value, {Name: "origin", Type: Of(Text), Doc: "only where reliable multicast passes a proposal on: whose it is"}}
	}
	fields := []Known{{Name: "path", Type: names, Doc: "who has passed the value on, from its origin to this sender"}, value}
	for _, v := range inspect.AppendVars(nil, firstMessage(s)) {
		if _, isFlag := v.Value.(bool); isFlag {
			fields = append(fields, Known{Name: v.Name, Type: Of(Flag), Doc: "what the lab found on checking it; read it, but never send it"})
		}
	}
	return fields
}

// firstMessage returns a message that the built-in algorithm sends as it starts.
func firstMessage(s *scenario.Scenario) process.Message {
	for p := range s.Config.Everyone().All() {
		env := &process.Env{Config: s.Config, Self: p}
		if s.Algorithm.New(s.Config, p).OnStart(env, false); len(env.Effects.Sends) > 0 {
			return env.Effects.Sends[0].Message
		}
	}
	return nil
}
