package program

import (
	"maps"
	"slices"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A pattern keeps the truth from travelling beside a traitor's lie. The lab rewrites only a
// message's value, so anything else that a program could vary would carry the truth unharmed: a
// field, the path, the number or order of messages, the moment of sending, or silence. So the
// built-in algorithm takes each step too, and the program must send just when and where it does.
type pattern struct {
	Honest process.Process // never changed in place, since clones share it
	Timers []string        // that Honest has set, sorted
}

func patterned(a *spec.Algorithm) bool { return a.Traitors && !a.Bare() }

// hold checks the step in env, and replaces its messages with claims that a traitor can rewrite.
func (p *pattern) hold(st *stage, env *process.Env, e *process.Event) error {
	due := p.step(env, e)
	if err := p.holdTimers(env.Effects.Actions, due.Actions); err != nil {
		return err
	}
	claims, err := holdSends(st, env, due.Sends)
	env.Effects.Sends = append(env.Effects.Sends[:0], claims...)
	return err
}

func (p *pattern) step(env *process.Env, e *process.Event) *process.Effects {
	own := &process.Env{Config: env.Config, Self: env.Self}
	if e.Kind == process.Timeout && !p.dropTimer(e.Timer) {
		return &own.Effects // a timer of the program's own, on which nothing may be sent
	}
	p.Honest = inspect.Clone(p.Honest)
	e.Handle(p.Honest, own)
	return &own.Effects
}

func (p *pattern) dropTimer(name string) (wasSet bool) {
	at, wasSet := slices.BinarySearch(p.Timers, name)
	if wasSet {
		p.Timers = slices.Delete(p.Timers, at, at+1)
	}
	return wasSet
}

// timerChanges gives the last change to each timer.
func timerChanges(actions []process.Action) map[string]process.Action {
	changes := map[string]process.Action{}
	for _, a := range actions {
		if a.Timer != "" {
			changes[a.Timer] = a
		}
	}
	return changes
}

func (p *pattern) holdTimers(taken, due []process.Action) error {
	const why = "where there may be traitors, all rounds keep the same time"
	made, wanted := timerChanges(taken), timerChanges(due)
	for _, name := range p.Timers {
		if made[name].Timer != "" && wanted[name].Timer == "" {
			return mistake("it changed the timer %q while that was running", why+": leave the timer until it fires", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if made[name].Verb != wanted[name].Verb || made[name].After != wanted[name].After {
			return mistake("it did not set the timer %q to fire after round_length ticks", why+": set it as each round begins", name)
		}
		if p.dropTimer(name); wanted[name].Verb == process.DoSetTimer {
			p.Timers = append(p.Timers, name)
			slices.Sort(p.Timers)
		}
	}
	return nil
}

// An envelope is all of a message but its value.
type envelope struct {
	to     process.Ref
	fields string
}

// envelopeOf also leaves out flags, which are the lab's word on a message and not its sender's.
func envelopeOf(to process.Ref, fields object) envelope {
	fields = maps.Clone(fields)
	maps.DeleteFunc(fields, func(name string, value any) bool {
		_, isFlag := value.(bool)
		return name == "value" || isFlag
	})
	return envelope{to, canonical(fields)}
}

const samePattern = "where there may be traitors, a process sends exactly what the rules say and when they say,\n" +
	"even if it has heard nothing"

// holdSends returns the messages that are due, in their own order, with the program's values.
func holdSends(st *stage, env *process.Env, due []process.Outgoing) ([]process.Outgoing, error) {
	unsent := map[envelope][]int{}
	for i, m := range due {
		e := envelopeOf(m.To, builtInFields(env.Config, m.Message))
		unsent[e] = append(unsent[e], i)
	}
	sent := make([]bool, len(due))
	for _, m := range env.Effects.Sends {
		fields := decoded(m.Message.(message).JSON).(object)
		for name, value := range fields {
			_, fields[name] = untag(value) // a path may be a tuple
		}
		e := envelopeOf(m.To, fields)
		places, isDue := unsent[e]
		if len(places) == 0 {
			return nil, undue(env, m.To, fields, isDue, due)
		}
		unsent[e], sent[places[0]] = places[1:], true
		if err := fill(st, env, &due[places[0]], fields); err != nil {
			return nil, err
		}
	}
	if i := slices.Index(sent, false); i >= 0 {
		return nil, mistake("it did not send %s", samePattern, describeDue(env, due[i]))
	}
	return due, nil
}

// fill puts the program's value into a claim.
func fill(st *stage, env *process.Env, due *process.Outgoing, fields object) error {
	claim := due.Message.(process.Claim)
	if extra := extraFields(fields, sortedKeys(builtInFields(env.Config, claim))...); len(extra) > 0 {
		return mistake("its message to %s has the extra field %s", "where there may be traitors, a message has only its documented fields",
			env.Name(due.To), quote(extra[0]))
	}
	value, _ := valueOf(fields["value"])
	switch _, truth := claim.Claim(env.Self); {
	case value == truth:
	case slices.Contains(st.Explore.Values, value):
		due.Message = claim.Lie(value, process.SetOf(env.Self))
	default: // no traitor would say it, so it would serve as a signature
		return mistake("its message to %s has the value %s", "send the value just as it was given or heard, with nothing added",
			env.Name(due.To), quote(fields["value"]))
	}
	return nil
}

func undue(env *process.Env, to process.Ref, fields object, repeated bool, due []process.Outgoing) error {
	sent := show(fields, shownText) + " to " + env.Name(to)
	if repeated {
		return mistake("it sent %s, one message too many", samePattern, sent)
	}
	for _, m := range due {
		if m.To == to {
			return mistake("it sent %s, but what is due is like %s", samePattern+";\na message has only the documented fields", sent, describeDue(env, m))
		}
	}
	return mistake("it sent %s, but nothing is due to %s in this step", samePattern, sent, env.Name(to))
}

func describeDue(env *process.Env, m process.Outgoing) string {
	fields := decoded(envelopeOf(m.To, builtInFields(env.Config, m.Message)).fields).(object)
	fields["value"] = "..."
	return show(fields, shownText) + " to " + env.Name(m.To)
}
