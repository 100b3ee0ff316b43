package inspect

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
)

var knownTypes = map[reflect.Type]fact.Type{
	reflect.TypeFor[process.Ref]():   fact.Of(fact.Process),
	reflect.TypeFor[process.Set]():   fact.Of(fact.Set, fact.Process),
	reflect.TypeFor[process.Stamp](): fact.Of(fact.List, fact.Int),
	reflect.TypeFor[process.Say]():   fact.Of(fact.Says),
	reflect.TypeFor[int]():           fact.Of(fact.Int),
	reflect.TypeFor[bool]():          fact.Of(fact.Bool),
}

// typeOf gives a variable's type as a fact.
func typeOf(t reflect.Type) fact.Type {
	if known, ok := knownTypes[t]; ok {
		return known
	}
	switch t.Kind() {
	case reflect.Slice:
		return fact.Type{Kind: fact.List, Elem: new(typeOf(t.Elem()))}
	case reflect.Struct:
		l := layoutOf(t)
		if l.brief {
			return typeOf(t.Field(l.vars[0]).Type)
		}
		record := fact.Type{Kind: fact.Record, Fields: new([]fact.Def)}
		for i, index := range l.vars {
			*record.Fields = append(*record.Fields, fact.Def{Name: l.names[i], Type: typeOf(t.Field(index).Type)})
		}
		return record
	case reflect.Map:
		elem := typeOf(t.Elem())
		if t.Key() == reflect.TypeFor[process.Ref]() {
			return fact.Type{Kind: fact.ByProcess, Elem: &elem}
		}
		return fact.Type{Kind: fact.ByName, Elem: &elem}
	}
	return fact.Of(fact.Text)
}

// Fact turns a variable's value into a fact's value, which shares nothing with the process.
func Fact(c *process.Config, value any) any {
	switch v := value.(type) {
	case nil, int, float64, bool, string, []any, *fact.Map:
		return v
	case process.Ref:
		if v == process.Nobody {
			return nil
		}
		return c.Names[v]
	case process.Value:
		if v == "" {
			return nil
		}
		return string(v)
	case process.Set:
		return fact.Names(c, v.Refs())
	case process.Stamp:
		if v == (process.Stamp{}) {
			return nil
		}
		return []any{v.Time, v.ID}
	case process.Say:
		return c.Says(v.Path, v.Value)
	}
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = Fact(c, v.Index(i).Interface())
		}
		return items
	case reflect.Struct:
		vars := AppendVars(nil, value)
		if _, own := value.(Describer); own || layoutOf(v.Type()).brief {
			return Fact(c, vars[0].Value)
		}
		return mapOf(c, vars)
	case reflect.Map:
		return mapOf(c, entries(c, v))
	}
	return string(AppendText(nil, c, value))
}

func mapOf(c *process.Config, vars []Var) *fact.Map {
	m := &fact.Map{}
	for _, v := range vars {
		m.Add(v.Name, Fact(c, v.Value))
	}
	return m
}

// entries lists a map in the order of its keys.
func entries(c *process.Config, m reflect.Value) []Var {
	keys := m.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int {
		if a.CanInt() {
			return cmp.Compare(a.Int(), b.Int())
		}
		return bytes.Compare(AppendText(nil, c, a.Interface()), AppendText(nil, c, b.Interface()))
	})
	return process.Mapped(keys, func(key reflect.Value) Var {
		return Var{string(AppendText(nil, c, key.Interface())), m.MapIndex(key).Interface()}
	})
}

// Field is Fact for a field of an input or output, as JSON and programs have it.
func Field(c *process.Config, key process.Key, value any) any {
	if key.Shape == process.IDKey && value != process.Nobody {
		return c.IDs[value.(process.Ref)]
	}
	return Fact(c, value)
}

// AppendText writes a variable's value for a trace. Long sets and lists are cut short.
func AppendText(b []byte, c *process.Config, value any) []byte {
	switch v := value.(type) {
	case bool:
		return strconv.AppendBool(b, v)
	case nil, float64, *fact.Map:
		return append(b, fact.Format(v)...)
	case process.Value:
		if v == "" {
			return append(b, "none"...)
		}
		return append(b, v...)
	case process.Stamp:
		if v == (process.Stamp{}) {
			return append(b, "none"...)
		}
		return c.Append(b, v)
	case int, string, process.Ref, process.Set, []process.Ref, process.Path, process.Say:
		return c.Append(b, v)
	}
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Slice:
		return append(process.AppendList(append(b, '['), v.Len(), func(b []byte, i int) []byte {
			return AppendText(b, c, v.Index(i).Interface())
		}), ']')
	case reflect.Struct:
		if _, own := value.(Describer); own || layoutOf(v.Type()).brief {
			return appendFields(b, c, AppendVars(nil, value), " ")
		}
		return append(appendFields(append(b, '('), c, AppendVars(nil, value), ", "), ')')
	case reflect.Map:
		all := entries(c, v)
		return append(process.AppendList(append(b, '{'), len(all), func(b []byte, i int) []byte {
			return AppendText(append(append(b, all[i].Name...), ": "...), c, all[i].Value)
		}), '}')
	case reflect.String:
		return append(b, v.String()...)
	}
	panic("a variable holds a " + reflect.TypeOf(value).String() + ", which a trace cannot show")
}

func appendFields(b []byte, c *process.Config, fields []Var, between string) []byte {
	for i, field := range fields {
		if i > 0 {
			b = append(b, between...)
		}
		b = AppendText(b, c, field.Value)
	}
	return b
}

// AppendLabel writes a message as traces and pictures show it: grant, request(41) or 3:1:u.
func AppendLabel(b []byte, c *process.Config, m process.Message) []byte {
	switch m := m.(type) {
	case Labeller:
		return append(b, m.Label(c)...)
	case process.Say:
		return c.Append(b, m)
	case process.App:
		if m.Attached == nil {
			return append(b, m.Type()...)
		}
	}
	b = append(b, m.Type()...)
	var room [4]Var
	if fields := AppendVars(room[:0], m); len(fields) > 0 {
		b = append(appendFields(append(b, '('), c, fields, ", "), ')')
	}
	return b
}
