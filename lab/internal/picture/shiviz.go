package picture

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// ShiViz writes a log for the ShiViz viewer, with the expression that parses it on its first line.
// A step that a process misses because it is down is no event of that process.
func (r *Run) ShiViz(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", `(?<host>\S+) (?<clock>{.*})\n(?<event>.*)`)
	for _, s := range r.steps {
		if s.ignored {
			continue
		}
		clock := map[string]int{}
		for i, count := range s.clock {
			if count > 0 {
				clock[r.name(r.shown[i])] = count
			}
		}
		data, _ := json.Marshal(clock) // it cannot fail on such a map
		fmt.Fprintf(out, "%s %s\n%s\n", r.name(s.process), data, oneLine(strings.Join(r.story(s), "; ")))
	}
	return out.Flush()
}
