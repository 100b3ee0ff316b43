package inspect

import (
	"reflect"
	"sync"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
)

// A Var is a variable of a process or a field of a message.
type Var struct {
	Name string
	// Value is the Go value of a field tagged `var`, or a fact's value. It may share storage with
	// the process, so it is good only until the next step.
	Value any
}

// A Describer lists its own variables. Students' programs and their messages do.
type Describer interface{ Vars() []Var }

// A Labeller is a message that writes its own label.
type Labeller interface {
	Label(c *process.Config) string
}

// layout lists a struct's fields, so that tags are parsed once.
type layout struct {
	state   []int
	storage []int // those of them that a copy must not share
	vars    []int
	names   []string
	stable  [][]int
	// brief marks a record whose first variable, tagged `fact:"alone"`, stands for it in facts.
	brief bool
}

var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{}
	for i := range t.NumField() {
		field := t.Field(i)
		l.brief = l.brief || field.Tag.Get("fact") == "alone"
		if !shared(field) {
			l.state = append(l.state, i)
			if holdsStorage(field.Type) {
				l.storage = append(l.storage, i)
			}
		}
		if name := field.Tag.Get("var"); name != "" || field.Anonymous && field.Type.Size() > 0 {
			l.vars, l.names = append(l.vars, i), append(l.names, name)
		}
	}
	for _, field := range reflect.VisibleFields(t) {
		if field.Tag.Get("state") == "stable" {
			l.stable = append(l.stable, field.Index)
		}
	}
	layouts.Store(t, l)
	return l
}

// AppendVars appends the variables of a process or message. Those of embedded structs count too.
func AppendVars(vars []Var, x any) []Var {
	if d, ok := x.(Describer); ok {
		return append(vars, d.Vars()...)
	}
	if x == nil {
		return vars
	}
	return appendVars(vars, reflect.Indirect(reflect.ValueOf(x)))
}

func appendVars(vars []Var, v reflect.Value) []Var {
	l := layoutOf(v.Type())
	for i, index := range l.vars {
		switch field, n := v.Field(index), len(vars); {
		case l.names[i] == "":
			vars = appendVars(vars, field)
		case n < cap(vars) && holds(vars[:n+1][n].Value, field):
			vars = append(vars, Var{l.names[i], vars[:n+1][n].Value})
		default:
			vars = append(vars, Var{l.names[i], field.Interface()})
		}
	}
	return vars
}

// holds says whether a value from an earlier call still stands for a field, and so spares a copy.
func holds(old any, field reflect.Value) bool {
	if reflect.TypeOf(old) != field.Type() {
		return false
	}
	switch was := reflect.ValueOf(old); field.Kind() {
	case reflect.Slice:
		return was.Len() == field.Len() && was.UnsafePointer() == field.UnsafePointer()
	case reflect.String:
		return was.String() == field.String()
	}
	return false
}

// Defs documents the variables of a built-in process.
func Defs(p process.Process) []fact.Def {
	var defs []fact.Def
	for _, field := range reflect.VisibleFields(reflect.TypeOf(p).Elem()) {
		if name := field.Tag.Get("var"); name != "" {
			defs = append(defs, fact.Def{Name: name, Type: typeOf(field.Type), Doc: field.Tag.Get("doc")})
		}
	}
	return defs
}
