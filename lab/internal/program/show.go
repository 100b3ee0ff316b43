package program

import (
	"encoding/json"
	"fmt"
	"strings"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// The starters write what JSON lacks as an object with one key, such as {"$set": ["p1", "p2"]}.
// A trace shows that as the student wrote it.
func untag(value any) (tag string, content any) {
	if fields, ok := value.(object); ok && len(fields) == 1 {
		for key, content := range fields {
			if strings.HasPrefix(key, "$") {
				tag, _, _ = strings.Cut(key, ":") // a class's name may follow
				return tag, content
			}
		}
	}
	return "", value
}

// show writes a value without JSON's quotes and tags, safely and cut short.
func show(value any, limit int) string { return safe(format(value), limit) }

func format(value any) string {
	tag, content := untag(value)
	switch v := content.(type) {
	case nil:
		return "none"
	case string:
		return v
	case []any:
		return formatItems(tag, v)
	case object:
		return "{" + process.Joined(sortedKeys(v), ", ", func(key string) string { return key + ": " + format(v[key]) }) + "}"
	}
	return canonical(content)
}

func formatItems(tag string, values []any) string {
	text := process.Joined(values, ", ", func(item any) string {
		if pair, ok := item.([]any); ok && tag == "$map" && len(pair) == 2 {
			return format(pair[0]) + ": " + format(pair[1])
		}
		return format(item)
	})
	switch tag {
	case "$set", "$frozenset", "$map":
		return "{" + text + "}"
	case "$tuple":
		return "(" + text + ")"
	default:
		return "[" + text + "]"
	}
}

// variables lists the fields of a state or message. Anything but an object is one variable.
func variables(value any, name string) []inspect.Var {
	fields, ok := value.(object)
	if !ok {
		fields = object{name: value}
	}
	keys := sortedKeys(fields)
	return process.Mapped(keys[:min(len(keys), shownVars)], func(key string) inspect.Var {
		return inspect.Var{Name: safe(key, shownLabel), Value: variable(fields[key])}
	})
}

// variable turns a field into a fact's value.
func variable(value any) any {
	switch v := value.(type) {
	case nil, bool:
		return v
	case json.Number:
		if n, ok := whole(v); ok {
			return n
		}
	}
	text := format(value)
	if len(text) > shownText {
		// The size shows that a long value still changes, and whether it grows.
		return fmt.Sprintf("%s (%d characters)", safe(text, shownText), len(text))
	}
	if items, ok := value.([]any); ok {
		return process.Mapped(items, variable)
	}
	return safe(text, shownText)
}

// A message is one whose fields are the program's own.
type message struct {
	Kind string
	JSON string // all of it, with its type
}

func (m message) Type() string { return m.Kind }

func (m message) Vars() []inspect.Var {
	fields := decoded(m.JSON).(object)
	delete(fields, "type")
	return variables(fields, "")
}

// Label names the fields if there are several, since their order is not the student's.
func (m message) Label(*process.Config) string {
	vars := m.Vars()
	if len(vars) == 0 {
		return m.Kind
	}
	fields := process.Joined(vars, ", ", func(v inspect.Var) string { return v.Name + "=" + fact.Format(v.Value) })
	if len(vars) == 1 {
		fields = fact.Format(vars[0].Value)
	}
	return m.Kind + "(" + safe(fields, shownLabel) + ")"
}

// An attachment is what a program gave an application message to carry.
type attachment struct{ JSON string }

func (a attachment) Vars() []inspect.Var {
	return []inspect.Var{{Name: "data", Value: show(decoded(a.JSON), shownLabel)}}
}
