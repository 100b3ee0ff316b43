package program

import (
	"cmp"
	"reflect"
	"strings"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// A Kind is the outermost part of a Type.
type Kind uint8

const (
	Any Kind = iota // also a record, which is an object
	Number
	Flag
	Text
	Name // of a process
	ID   // of a process, or null
	List
	Set // a list whose order means nothing
	Map // an object
)

// A Type is the form that a key or field has in JSON.
type Type struct {
	Kind Kind
	Elem *Type // of a list, set or map
}

// Of builds a type from the outside in: Of(Map, List, Name).
func Of(kinds ...Kind) Type {
	t := Type{Kind: kinds[0]}
	if len(kinds) > 1 {
		t.Elem = new(Of(kinds[1:]...))
	}
	return t
}

// zeros has a zero value of the Go type of each shape.
var zeros = map[process.Shape]any{
	process.IntKey: 0, process.FlagKey: false, process.WordKey: "", process.ProcessKey: process.Ref(0), process.IDKey: process.Ref(0),
	process.SetKey: process.Set(nil), process.ValueKey: process.Value(""), process.VectorKey: []process.Value(nil),
	process.IntsKey: []int(nil), process.ValuesKey: []process.Value(nil), process.SetsKey: []process.Set(nil),
	process.DataKey: process.Data(""),
}

func goType(key process.Key) reflect.Type {
	if key.Like != nil {
		return reflect.TypeOf(key.Like)
	}
	return reflect.TypeOf(zeros[key.Shape])
}

// TypeOf gives the form of a key or field.
func TypeOf(key process.Key) Type {
	t := typeOf(goType(key))
	if key.Shape == process.IDKey {
		t.Kind = ID
	} else if key.PerProcess() {
		t.Kind = Map
	}
	return t
}

func typeOf(t reflect.Type) Type {
	switch reflect.Zero(t).Interface().(type) {
	case process.Ref:
		return Of(Name)
	case process.Set:
		return Of(Set, Name)
	case process.Data:
		return Of(Any)
	}
	switch t.Kind() {
	case reflect.Int:
		return Of(Number)
	case reflect.Bool:
		return Of(Flag)
	case reflect.String:
		return Of(Text)
	case reflect.Slice:
		return Type{List, new(typeOf(t.Elem()))}
	case reflect.Map:
		return Type{Map, new(typeOf(t.Elem()))}
	}
	return Of(Any)
}

// wireKey turns the value of a key or field into JSON's.
func wireKey(c *process.Config, key process.Key, value any) any {
	switch {
	case key.Shape == process.IDKey:
		return inspect.Field(c, key, value)
	case key.Shape == process.VectorKey:
		return wire(c, value.(process.Value).Entries())
	case key.PerProcess():
		return byName(c, value)
	}
	return wire(c, value)
}

// byName turns a slice by Ref into an object.
func byName(c *process.Config, slice any) object {
	entries := object{}
	for p, name := range c.Names[:c.N] {
		entries[name] = wire(c, reflect.ValueOf(slice).Index(p).Interface())
	}
	return entries
}

// wire turns plain data into JSON's values.
func wire(c *process.Config, value any) any {
	switch v := value.(type) {
	case nil, process.Ref, process.Value, process.Set:
		return inspect.Fact(c, v)
	case process.Data:
		return decoded(string(v))
	}
	fields := object{}
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.String:
		return v.String()
	case reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = wire(c, v.Index(i).Interface())
		}
		return items
	case reflect.Map:
		for key, item := range v.Seq2() {
			fields[format(wire(c, key.Interface()))] = wire(c, item.Interface())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			fields[fieldName(v.Type().Field(i))] = wire(c, v.Field(i).Interface())
		}
	default:
		return int(v.Convert(reflect.TypeFor[int]()).Int())
	}
	return fields
}

func fieldName(f reflect.StructField) string {
	return cmp.Or(f.Tag.Get("var"), strings.ToLower(f.Name))
}
