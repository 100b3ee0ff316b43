// Package inspect copies, compares and describes the plain data of processes and messages, so
// that an algorithm file needs no code for any of that.
package inspect

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
)

// shared says whether a field is tagged `state:"-"`: it is not state, and copies share it.
func shared(field reflect.StructField) bool { return field.Tag == `state:"-"` }

// CopyStable copies the fields tagged `state:"stable"` from one process to another of the same type,
// and says whether it has any. Those of embedded structs count too.
func CopyStable(to, from any) bool {
	source := reflect.ValueOf(from).Elem()
	stable := layoutOf(source.Type()).stable
	for _, index := range stable {
		reflect.ValueOf(to).Elem().FieldByIndex(index).Set(source.FieldByIndex(index))
	}
	return len(stable) > 0
}

// Equal says whether two pieces of plain data have the same type and contents.
func Equal(a, b any) bool { return bytes.Equal(AppendKey(nil, a), AppendKey(nil, b)) }

// Clone returns a deep copy of the struct that x points to, or nil for a nil interface.
func Clone[T any](x T) T {
	if any(x) == nil {
		return x
	}
	original := reflect.ValueOf(x).Elem()
	twin := reflect.New(original.Type())
	twin.Elem().Set(original)
	unshare(twin.Elem())
	return twin.Interface().(T)
}

// unshare replaces every slice and map inside v with a copy. Messages in interfaces never change.
func unshare(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, i := range layoutOf(v.Type()).storage {
			unshare(v.Field(i))
		}
	case reflect.Slice:
		if v.Cap() == 0 {
			return
		}
		twin := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(twin, v)
		v.Set(twin)
		if holdsStorage(v.Type().Elem()) {
			for i := range v.Len() {
				unshare(v.Index(i))
			}
		}
	case reflect.Map:
		if v.IsNil() {
			return
		}
		twin := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			item := reflect.New(value.Type()).Elem()
			item.Set(value)
			unshare(item)
			twin.SetMapIndex(key, item)
		}
		v.Set(twin)
	case reflect.Pointer, reflect.Array:
		panic("a process's state holds a " + v.Type().String() + ", which is not plain data")
	}
}

func holdsStorage(t reflect.Type) bool {
	k := t.Kind()
	return k >= reflect.Array && k != reflect.String && (k != reflect.Struct || len(layoutOf(t).storage) > 0)
}

// AppendKey appends bytes that are equal for two values of one type exactly when their contents
// are. x is a process, a message or other plain data, and may be nil.
func AppendKey(b []byte, x any) []byte { return appendDynamic(b, reflect.ValueOf(x)) }

func appendDynamic(b []byte, v reflect.Value) []byte {
	if !v.IsValid() {
		return append(b, 0)
	}
	v = reflect.Indirect(v)
	return appendKey(appendString(b, v.Type().String()), v)
}

func appendString(b []byte, s string) []byte {
	return append(binary.AppendUvarint(b, uint64(len(s))), s...)
}

func appendKey(b []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(b, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(b, v.Uint())
	case kind == reflect.Bool && v.Bool():
		return append(b, 1)
	case kind == reflect.Bool:
		return append(b, 0)
	case kind == reflect.String:
		return appendString(b, v.String())
	case kind == reflect.Interface:
		return appendDynamic(b, v.Elem())
	case kind == reflect.Slice:
		b = binary.AppendUvarint(b, uint64(v.Len()))
		for i := range v.Len() {
			b = appendKey(b, v.Index(i))
		}
		return b
	case kind == reflect.Map:
		var entries []string
		for key, value := range v.Seq2() {
			entries = append(entries, string(appendKey(appendKey(nil, key), value)))
		}
		slices.Sort(entries)
		return appendString(b, strings.Join(entries, ""))
	case kind == reflect.Struct:
		for _, i := range layoutOf(v.Type()).state {
			b = appendKey(b, v.Field(i))
		}
		return b
	}
	panic("a process's state holds a " + v.Type().String() + ", which is not plain data")
}
