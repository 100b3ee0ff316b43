package program

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// An object is a decoded JSON object.
type object = map[string]any

// A verbatim value is canonical already.
type verbatim string

// decode reads one JSON value. Numbers keep their text, so that none is rounded on its way back.
func decode(text string) (any, error) {
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	var value any
	if err := d.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := d.Token(); err != io.EOF {
		return nil, errors.New("more follows the first value")
	}
	return value, nil
}

// decoded reads a text that canonical wrote.
func decoded(text string) any {
	value, _ := decode(text)
	return value
}

// canonical writes equal values as equal text. The text is ASCII, which every language reads
// rightly whatever the system's encoding.
func canonical(value any) string { return string(appendJSON(nil, value)) }

func appendJSON(b []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(b, "null"...)
	case bool:
		return strconv.AppendBool(b, v)
	case int:
		return strconv.AppendInt(b, int64(v), 10)
	case json.Number:
		return append(b, v...)
	case verbatim:
		return append(b, v...)
	case string:
		return appendString(b, v)
	case []any:
		b = append(b, '[')
		for i, item := range v {
			b = appendJSON(appendComma(b, i), item)
		}
		return append(b, ']')
	}
	fields := value.(object)
	b = append(b, '{')
	for i, key := range sortedKeys(fields) {
		b = appendJSON(append(appendString(appendComma(b, i), key), ':'), fields[key])
	}
	return append(b, '}')
}

func appendComma(b []byte, i int) []byte {
	if i > 0 {
		return append(b, ',')
	}
	return b
}

func appendString(b []byte, s string) []byte {
	b = append(b, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case ' ' <= r && r <= '~':
			b = append(b, byte(r))
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				b = fmt.Appendf(b, `\u%04x`, unit)
			}
		}
	}
	return append(b, '"')
}

func sortedKeys(fields object) []string { return slices.Sorted(maps.Keys(fields)) }

func depth(value any) int {
	deepest := 0
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			deepest = max(deepest, depth(item))
		}
	case object:
		for _, item := range v {
			deepest = max(deepest, depth(item))
		}
	default:
		return 0
	}
	return deepest + 1
}
