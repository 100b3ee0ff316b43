package program

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"coordlab/lab/internal/process"
)

// A reply is an answer that has the protocol's form. Whether its actions are allowed depends on the
// scenario, and is judged at each use.
type reply struct {
	state   string
	stable  string // empty if the answer leaves it as it is
	actions []action
	notes   []string
	err     error // in place of all the rest
}

// An action keeps its fields as canonical JSON or text, so that replies can be compared.
type action struct {
	do      string
	name    string  // send: to. Timers: name. An output: the process that it is about, if any
	message message // send
	data    string  // attach: data. An output: all of its fields
	after   int     // set_timer
	sides   int     // toss
}

// actionFields lists the fields of the actions that every problem has, all of which they must have.
var actionFields = map[string][]string{
	"send": {"to", "message"}, "set_timer": {"name", "after"}, "cancel_timer": {"name"}, "note": {"text"}, "attach": {"data"},
	"toss": {"sides"},
}

const replyForm = `an answer is one line such as {"state": {}, "actions": []}`

func parseReply(line string) (*reply, error) {
	fields, err := parseObject(strings.TrimPrefix(line, "\ufeff"))
	if err != nil {
		return nil, err
	}
	state, hasState := fields["state"]
	if !hasState {
		return nil, mistake(`its answer has no "state": %s`, replyForm, safe(line, shownText))
	}
	if extra := extraFields(fields, "state", "stable", "actions"); len(extra) > 0 {
		return nil, mistake("its answer has the unknown field %s", replyForm, quote(extra[0]))
	}
	actions, isList := fields["actions"].([]any)
	if !isList && fields["actions"] != nil {
		return nil, mistake(`its "actions" are %s, which is not a list`, replyForm, quote(fields["actions"]))
	}
	r := &reply{state: canonical(state)}
	if stable, given := fields["stable"]; given {
		r.stable = canonical(stable)
	}
	for _, item := range actions {
		if err := r.add(item); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func parseObject(line string) (object, error) {
	if !utf8.ValidString(line) {
		return nil, mistake("its answer is not UTF-8: %s", `write UTF-8, or escapes such as \u22a5`, safe(line, shownText))
	}
	value, err := decode(line)
	fields, isObject := value.(object)
	switch {
	case err != nil && strings.HasPrefix(strings.TrimSpace(line), "{"):
		return nil, mistake("its answer is not valid JSON (%s): %s", replyForm, safe(err.Error(), shownText), safe(line, shownText))
	case !isObject:
		return nil, mistake("it printed something that is not an answer: %s",
			`standard output is only for answers; to see a text in the trace, use the action {"do": "note", "text": "..."}`,
			safe(line, shownText))
	case depth(fields) > maxDepth:
		return nil, mistake("its answer is nested more than %d deep", "look for a value that is put inside itself at every step", maxDepth)
	}
	return fields, nil
}

// extraFields lists, in order, the fields that are not among those known.
func extraFields(fields object, known ...string) []string {
	return slices.DeleteFunc(sortedKeys(fields), func(name string) bool { return slices.Contains(known, name) })
}

func (r *reply) add(item any) error {
	fields, _ := item.(object)
	do, _ := fields["do"].(string)
	if !plain(do, maxTimerName) {
		return mistake("%s is not an action", `an action is an object such as {"do": "note", "text": "..."}`, quote(item))
	}
	wanted, known := actionFields[do]
	if !known {
		about, _ := fields["process"].(string)
		r.actions = append(r.actions, action{do: do, name: about, data: canonical(fields)})
		return nil
	}
	if err := hasJust(fields, do, wanted); err != nil {
		return err
	}
	if do == "note" {
		r.note(format(fields["text"]))
		return nil
	}
	a := action{do: do}
	for _, name := range wanted {
		if err := a.set(name, fields[name]); err != nil {
			return err
		}
	}
	r.actions = append(r.actions, a)
	return nil
}

// hasJust checks that an action has the wanted fields, and no others.
func hasJust(fields object, do string, wanted []string) error {
	for _, name := range wanted {
		if _, has := fields[name]; !has {
			return mistake("its action %s has no %q", "%s needs: %s", quote(fields), name, do, strings.Join(wanted, ", "))
		}
	}
	if len(fields) > len(wanted)+1 {
		extra := extraFields(fields, append([]string{"do"}, wanted...)...)
		return mistake("its action %s has the unknown field %s", "leave that out", do, quote(extra[0]))
	}
	return nil
}

func (r *reply) note(text string) {
	for line := range strings.Lines(text) {
		switch line = strings.TrimRight(line, " \r\n"); {
		case line == "":
		case len(r.notes) < shownNotes:
			r.notes = append(r.notes, safe(line, shownText))
		case len(r.notes) == shownNotes:
			r.notes = append(r.notes, "(further notes of this step are left out)")
		}
	}
}

func (a *action) set(field string, value any) error {
	var ok bool
	switch field {
	case "to":
		if a.name, ok = value.(string); !ok {
			return notAName(value, a.do)
		}
	case "name":
		if a.name, _ = value.(string); !plain(a.name, maxTimerName) {
			return mistake("%s cannot be a timer's name", "use up to %d characters of plain text, with no space at either end", quote(value), maxTimerName)
		}
	case "after":
		if a.after, ok = whole(value); !ok || a.after < 1 || a.after > maxTicks {
			return mistake("it set a timer to fire after %s ticks", "use a whole number from 1 to %d", quote(value), maxTicks)
		}
	case "sides":
		if a.sides, ok = whole(value); !ok || a.sides < 1 || a.sides > maxSides {
			return mistake("it tossed a coin with %s sides", "use a whole number from 1 to %d", quote(value), maxSides)
		}
	case "message":
		fields, _ := value.(object)
		kind, hasType := fields["type"].(string)
		if !hasType {
			return mistake("it sent %s, which has no type", `a message is an object such as {"type": "request"}`, quote(value))
		}
		a.message = message{Kind: kind, JSON: canonical(value)}
	default:
		a.data = canonical(value)
	}
	return nil
}

// whole reads a whole number, also one that a language wrote as 2.0.
func whole(value any) (int, bool) {
	number, _ := value.(json.Number)
	if n, err := number.Int64(); err == nil {
		return int(n), true
	}
	f, err := number.Float64()
	return int(f), err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53
}

// traffic counts the bytes that a run may hold on to after the step.
func (r *reply) traffic() int {
	return process.Sum(process.Mapped(r.actions, func(a action) int { return len(a.message.JSON) + len(a.data) + len(a.name) }))
}
