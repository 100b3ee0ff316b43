package picture

import (
	"encoding/json"
	"strconv"
)

// A pool makes a page small by writing each part of its data once. Most of a scene is the same as
// in the step before, and most of an own view is in the whole one.
//
// Each object or array is replaced by a number, -2 for the first part, -3 for the second and so on.
// Parts refer only to earlier ones, and no other number in the data is below -1.
type pool struct {
	parts []json.RawMessage
	known map[string]int
}

// packed is JSON that refers to a pool.
type packed = json.RawMessage

// shortestPart is the length from which a part is worth sharing.
const shortestPart = 16

func (p *pool) pack(value any) packed {
	data, _ := json.Marshal(value) // it is plain data
	var out []byte
	var opened []int // where each unfinished object or array begins in out
	for i, quoted := 0, false; i < len(data); i++ {
		switch out = append(out, data[i]); {
		case data[i] == '\\':
			i++
			out = append(out, data[i])
		case data[i] == '"':
			quoted = !quoted
		case quoted:
		case data[i] == '{' || data[i] == '[':
			opened = append(opened, len(out)-1)
		case data[i] == '}' || data[i] == ']':
			start := opened[len(opened)-1]
			if opened = opened[:len(opened)-1]; len(out)-start >= shortestPart {
				out = strconv.AppendInt(out[:start], int64(-2-p.share(out[start:])), 10)
			}
		}
	}
	return append(packed(nil), out...)
}

func (p *pool) share(part []byte) int {
	place, ok := p.known[string(part)]
	if !ok {
		place = len(p.parts)
		p.known[string(part)], p.parts = place, append(p.parts, append(packed(nil), part...))
	}
	return place
}
