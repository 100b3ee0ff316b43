package program

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
)

// output reads one of the problem's outputs by the shapes of its fields.
func (st *stage) output(env *process.Env, a *action) error {
	output := st.Algorithm.Outputs[slices.IndexFunc(st.Algorithm.Outputs, func(o *process.Output) bool { return o.Name == a.do })]
	fields, names := decoded(a.data).(object), make([]string, len(output.Fields))
	for i, key := range output.Fields {
		if names[i] = key.Name; key.Default != nil && (fields[key.Name] == nil || fields[key.Name] == "") {
			fields[key.Name] = nil
		}
	}
	if err := hasJust(fields, a.do, names); err != nil {
		return err
	}
	args := make(process.Args, len(names))
	for i, key := range output.Fields {
		var err error
		if args[i], err = (fieldReader{st, key, a.do}).read(untagAll(fields[key.Name])); err != nil {
			return err
		}
	}
	env.Output(output, args...)
	return nil
}

// untagAll leaves only JSON's own kinds of value: a set or tuple becomes a list, and a map an object.
func untagAll(value any) any {
	tag, content := untag(value)
	fields := object{}
	switch v := content.(type) {
	case object:
		for name, item := range v {
			fields[name] = untagAll(item)
		}
		return fields
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = untagAll(item)
			if pair, ok := items[i].([]any); ok && len(pair) == 2 && tag == "$map" {
				fields[format(pair[0])] = pair[1]
			}
		}
		if tag == "$map" {
			return fields
		}
		return items
	case string:
		if tag == "$number" && json.Valid([]byte(v)) {
			return decoded(v)
		}
	}
	return content
}

// A fieldReader turns what a program gave for one field of an action into the Go type of its key.
type fieldReader struct {
	*stage
	key process.Key
	do  string
}

func (f fieldReader) read(given any) (any, error) {
	switch shape := f.key.Shape; {
	case given == nil && f.key.Default != nil:
		return f.key.Default(f.Config), nil
	case shape == process.IntKey:
		if n, ok := whole(given); !ok || n < f.key.Min || n > maxTicks {
			return nil, f.wrong(given, "use a whole number from %d to %d", f.key.Min, maxTicks)
		}
	case shape == process.WordKey:
		if word, _ := given.(string); !slices.Contains(f.key.Words, word) {
			return nil, f.wrong(given, "use %s", oneOf(f.key.Words))
		}
	case shape == process.IDKey:
		return f.id(given)
	case shape == process.VectorKey:
		return f.vector(given)
	case f.key.PerProcess():
		var err error
		if given, err = f.inOrder(given); err != nil {
			return nil, err
		}
	}
	value := reflect.New(goType(f.key)).Elem()
	err := f.fill(value, given)
	return value.Interface(), err
}

func (f fieldReader) wrong(given any, fix string, values ...any) error {
	return mistake("it gave %s to %s as its %s", fix, append([]any{quote(given), f.do, f.key.Name}, values...)...)
}

func (f fieldReader) id(given any) (process.Ref, error) {
	if id, ok := whole(given); ok && f.Config.WithID(id) != process.Nobody {
		return f.Config.WithID(id), nil
	} else if given == nil {
		return process.Nobody, nil
	}
	return 0, mistake("it %s %s, which is no process's id", "give the id, a number, and not the name", f.do, quote(given))
}

func (f fieldReader) vector(given any) (process.Value, error) {
	entries, _ := given.([]any)
	var vector []process.Value
	for _, entry := range entries {
		if value, ok := valueOf(entry); ok && !strings.ContainsAny(string(value), ",[]") {
			vector = append(vector, value)
		}
	}
	if n := f.Config.N; len(entries) != n || len(vector) != n {
		return "", mistake("it gave %s to %s, which is not a vector", "%s a list of %d values, one for each process in order", quote(given), f.do, f.do, n)
	}
	return process.Vector(vector), nil
}

// inOrder takes a list with an entry for each process, or an object by name.
func (f fieldReader) inOrder(given any) ([]any, error) {
	entries, _ := given.([]any)
	if byName, ok := given.(object); ok && len(byName) == f.Config.N {
		for _, name := range f.Config.Names[:f.Config.N] {
			if entry, has := byName[name]; has {
				entries = append(entries, entry)
			}
		}
	}
	if len(entries) != f.Config.N {
		return nil, f.wrong(given, "give one entry for each of the %d processes, by name or in order", f.Config.N)
	}
	return entries, nil
}

func (f fieldReader) fill(v reflect.Value, given any) (err error) {
	switch at := v.Addr().Interface().(type) {
	case *process.Data:
		*at = process.Data(canonical(given))
	case *process.Ref:
		*at, err = f.process(given)
	case *process.Set:
		var members []process.Ref
		err = f.fill(reflect.ValueOf(&members).Elem(), given)
		*at = process.SetOf(members...)
	case *process.Value, *string:
		value, ok := valueOf(given)
		if v.SetString(string(value)); !ok {
			return mistake("it gave %s to %s, which is not a value", `a value is plain text such as "u", or "⊥" for no value`, quote(given), f.do)
		}
	case *int:
		var ok bool
		if *at, ok = whole(given); !ok || max(*at, -*at) > maxTicks {
			return f.wrong(given, "use a whole number, of at most %d", maxTicks)
		}
	case *bool:
		var ok bool
		if *at, ok = given.(bool); !ok {
			return f.wrong(given, "use true or false")
		}
	default:
		return f.fillParts(v, given)
	}
	return err
}

func (f fieldReader) process(given any) (process.Ref, error) {
	name, ok := given.(string)
	if p, exists := f.refs[name]; exists {
		return p, nil
	} else if !ok {
		return 0, notAName(given, f.do)
	}
	return 0, mistake("it gave %s to %s, but no process is called that", "name %s", quote(name), f.do, oneOf(f.Config.Names))
}

// fillParts takes null for an empty list or map, as Go writes them.
func (f fieldReader) fillParts(v reflect.Value, given any) (err error) {
	items, isList := given.([]any)
	fields, isObject := given.(object)
	switch t := v.Type(); {
	case t.Kind() == reflect.Slice && (isList || given == nil):
		v.Set(reflect.MakeSlice(t, len(items), len(items)))
		for i := 0; i < len(items) && err == nil; i++ {
			err = f.fill(v.Index(i), items[i])
		}
	case t.Kind() == reflect.Slice:
		return f.wrong(given, "a list belongs there")
	case t.Kind() == reflect.Map && (isObject || given == nil):
		return f.fillMap(v, fields)
	case t.Kind() == reflect.Map:
		return f.wrong(given, "a map belongs there")
	default:
		names := process.Mapped(slices.Collect(t.Fields()), fieldName)
		if !slices.Equal(sortedKeys(fields), slices.Sorted(slices.Values(names))) {
			return f.wrong(given, "that needs exactly these fields: %s", strings.Join(names, ", "))
		}
		for i := 0; i < len(names) && err == nil; i++ {
			err = f.fill(v.Field(i), fields[names[i]])
		}
	}
	return err
}

func (f fieldReader) fillMap(v reflect.Value, fields object) error {
	v.Set(reflect.MakeMap(v.Type()))
	for _, name := range sortedKeys(fields) {
		key, item, given := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem(), any(name)
		if key.Type() == reflect.TypeFor[int]() {
			given = json.Number(name)
		}
		if err := cmp.Or(f.fill(key, given), f.fill(item, fields[name])); err != nil {
			return err
		}
		v.SetMapIndex(key, item)
	}
	return nil
}

func notAName(given any, do string) error {
	return mistake("it gave %s to %s, where one process's name belongs", `a name is text such as "p1", not an id or a list`, quote(given), do)
}

// valueOf takes a number as its text, since a program that compares numbers may well keep them so.
func valueOf(given any) (process.Value, bool) {
	text, _ := given.(string)
	if number, ok := given.(json.Number); ok {
		text = number.String()
	}
	return process.Value(text), plain(text, maxValue)
}
