package program

import (
	"fmt"
	"slices"
	"strings"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/process"
)

// perform takes one action, if the algorithm allows it.
func (st *stage) perform(env *process.Env, during *process.Event, a *action) error {
	if !slices.Contains(st.allowed, a.do) {
		return mistake("it used %s, which %s does not have", "here a program may use %s", a.do, st.Algorithm.Name, oneOf(st.allowed))
	}
	switch a.do {
	case "send":
		// A search would fit any chain of these into one round. With traitors, the pattern has more to say.
		if st.Algorithm.Rounds && !patterned(st.Algorithm) && during.Kind == process.Deliver {
			return mistake("it sent a message in the middle of a round",
				"note what arrives, and send when the timer %q begins the next round", process.RoundTimer)
		}
		return st.send(env, a)
	case "set_timer":
		env.SetTimer(a.name, a.after)
	case "cancel_timer":
		env.CancelTimer(a.name)
	case "toss":
		env.Toss(a.sides)
	case "attach":
		if during.Kind != process.Invoke || !during.Input.Application {
			return mistake("it attached data when no application message was leaving", "attach only on the event %s",
				st.Algorithm.Inputs[slices.IndexFunc(st.Algorithm.Inputs, func(in *process.Input) bool { return in.Application })].Name)
		}
		env.Attach(attachment{a.data})
	default:
		return st.output(env, a)
	}
	return nil
}

// A type of the program's own has to stand in a link rule, and in the fact sent.TYPE.
var messageType = lazy.Regexp(`^[\w-]{1,40}$`)

func (st *stage) send(env *process.Env, a *action) error {
	to, exists := st.refs[a.name]
	switch {
	case st.Algorithm.Ring && (!exists || to != env.Next()):
		return mistake("it sent to %s, out of turn", "in a ring a process sends only to its next, which for %s is %s",
			quote(a.name), env.Name(env.Self), env.Name(env.Next()))
	case !exists:
		return mistake("it sent to %s, but no process is called that", "send to %s", quote(a.name), oneOf(env.Names))
	case st.Algorithm.Bare():
		if kind := a.message.Kind; !messageType().MatchString(kind) || st.Algorithm.OfApplication(strings.ToLower(kind)) {
			taken := process.AppType
			if st.Algorithm.OfApplication(strings.ToLower(kind)) {
				taken = strings.ToLower(kind)
			}
			return mistake("%s cannot be the type of a message", "use up to 40 letters, digits, - and _, and not %q, which is the application's",
				quote(kind), taken)
		}
	case !slices.Contains(st.Algorithm.Messages, a.message.Kind):
		return mistake("it sent a message of type %s, which %s does not have", "use the type %s",
			quote(a.message.Kind), st.Algorithm.Name, oneOf(st.Algorithm.Messages))
	}
	env.Send(to, a.message)
	return nil
}

// withNotes adds to an error what the program printed in the step, which no trace will show.
func (r *reply) withNotes(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w%s", err, excerpt("its notes in this step", strings.Join(r.notes, "\n")))
}
