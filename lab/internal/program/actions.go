package program

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
)

// perform takes one action, if the algorithm allows it.
func (st *stage) perform(env *process.Env, during process.Kind, a *action) error {
	if !slices.Contains(st.allowed, a.do) {
		return mistake("it used %s, which %s does not have", "here a program may use %s", a.do, st.Algorithm.Name, oneOf(st.allowed))
	}
	switch a.do {
	case "send":
		// A search would fit any chain of these into one round. With traitors, the pattern has more to say.
		if st.Algorithm.Rounds && !st.Algorithm.Traitors && during == process.Deliver {
			return mistake("it sent a message in the middle of a round",
				"note what arrives, and send when the timer %q begins the next round", process.RoundTimer)
		}
		return st.send(env, a)
	case "elected":
		return elect(env, decoded(a.data))
	case "decide":
		if st.Algorithm.Problem == process.Consistency {
			return decideVector(env, decoded(a.data))
		}
		return withValue(a, env.Decide)
	case "deliver":
		return withValue(a, env.Deliver)
	case "suspect":
		return st.withProcess(a, env.Suspect)
	case "unsuspect":
		return st.withProcess(a, env.Unsuspect)
	case "enter":
		env.Enter()
	case "set_timer":
		env.SetTimer(a.name, a.after)
	case "cancel_timer":
		env.CancelTimer(a.name)
	case "attach":
		if during != process.Send {
			return mistake("it attached data when no application message was leaving", "attach only on the event send")
		}
		env.Attach(attachment{a.data})
	}
	return nil
}

func (st *stage) send(env *process.Env, a *action) error {
	to, exists := st.refs[a.name]
	switch {
	case st.Algorithm.Ring && (!exists || to != env.Next()):
		return mistake("it sent to %s, out of turn", "in a ring a process sends only to its next, which for %s is %s",
			quote(a.name), env.Name(env.Self), env.Name(env.Next()))
	case !exists:
		return mistake("it sent to %s, but no process is called that", "send to %s", quote(a.name), oneOf(env.Names))
	case !slices.Contains(st.Algorithm.Messages, a.message.Kind):
		return mistake("it sent a message of type %s, which %s does not have", "use the type %s",
			quote(a.message.Kind), st.Algorithm.Name, oneOf(st.Algorithm.Messages))
	}
	env.Send(to, a.message)
	return nil
}

func (st *stage) withProcess(a *action, do func(process.Ref)) error {
	p, exists := st.refs[a.name]
	if !exists {
		return mistake("it gave %s to %s, but no process is called that", "name %s", quote(a.name), a.do, oneOf(st.Config.Names))
	}
	do(p)
	return nil
}

func elect(env *process.Env, given any) error {
	winner := process.Nobody
	if id, ok := whole(given); ok {
		winner = env.WithID(id)
	}
	if winner == process.Nobody && given != nil {
		return mistake("it elected %s, which is no process's id", "give the winner's id, a number, and not its name", quote(given))
	}
	env.Elected(winner)
	return nil
}

func withValue(a *action, do func(process.Value)) error {
	given := decoded(a.data)
	value, ok := valueOf(given)
	if !ok {
		return mistake("it gave %s to %s, which is not a value", "a value is plain text such as \"u\", or \"⊥\" for no value", quote(given), a.do)
	}
	do(value)
	return nil
}

func decideVector(env *process.Env, given any) error {
	_, content := untag(given)
	entries, _ := content.([]any)
	var vector []process.Value
	for _, entry := range entries {
		if value, ok := valueOf(entry); ok && !strings.ContainsAny(string(value), ",[]") {
			vector = append(vector, value)
		}
	}
	if len(entries) != env.N || len(vector) != env.N {
		return mistake("it decided %s, which is not a vector", "decide a list of %d values, one for each process in order", quote(given), env.N)
	}
	env.Decide(process.Vector(vector))
	return nil
}

// valueOf takes a number as its text, since a program that compares numbers may well keep them so.
func valueOf(given any) (process.Value, bool) {
	text, _ := given.(string)
	if number, ok := given.(json.Number); ok {
		text = number.String()
	}
	return process.Value(text), plain(text, maxValue)
}

// withNotes adds to an error what the program printed in the step, which no trace will show.
func (r *reply) withNotes(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w%s", err, excerpt("its notes in this step", strings.Join(r.notes, "\n")))
}
