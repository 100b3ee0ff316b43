package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

var record = flag.Bool("record", false, "add what is new to testdata/surface.txt")

// A surface is a set of lines, one for each thing that a user's program can depend on.
type surface map[string]bool

func (s surface) add(format string, args ...any) { s[fmt.Sprintf(format, args...)] = true }

// addGoNames does its work only in the full suite, since go/types is slow to compile.
var addGoNames = func(surface, *testing.T) {}

// TestSurface fails if something that was released is gone or changed. Recording only ever adds.
func TestSurface(t *testing.T) {
	t.Parallel()
	const path = "testdata/surface.txt"
	now := surface{}
	addGoNames(now, t)
	now.addCommands()
	now.addLessons(t)
	now.addReports(t)
	now.addKeys("key scenario", decodeJSON(t, output(t, "", "schema")))
	now.addKeys("key assignment", decodeJSON(t, output(t, "", "schema", "assignment")))
	released := splitLines(readPage(t, path))
	for _, line := range released {
		if !now[line] && (suite.Full || !strings.HasPrefix(line, "go ")) {
			t.Errorf("released, but now gone or changed: %s", line)
		}
		delete(now, line)
	}
	added := slices.Sorted(maps.Keys(now))
	if *record {
		all := slices.Sorted(slices.Values(append(released, added...)))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(added) > 0 {
		t.Errorf("if these are to stay for good, run go test -tags full ./cmd/coordlab -run Surface -record\n%s", strings.Join(added, "\n"))
	}
}

func (s surface) addCommands() {
	eachCommand(newRootCommand(&streams{}), func(cmd *cobra.Command) {
		s.add("command %s", cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			s.add("flag %s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type())
			if f.Shorthand != "" {
				s.add("flag %s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name)
			}
		})
	})
	for _, format := range lab.Formats() {
		s.add("format %s", format)
	}
	for _, language := range lab.StarterLanguages() {
		s.add("starter %s", language)
	}
}

func (s surface) addLessons(t *testing.T) {
	for _, lesson := range lab.Lessons() {
		s.add("lesson %s", lesson.Name())
		result := decodeJSON(t, output(t, "", "run", lesson.Name(), "--format", "json")).(map[string]any)
		s.add("algorithm %s", result["algorithm"])
		s.addJSON("json run", result)
		for _, step := range result["steps"].([]any) {
			state, _ := step.(map[string]any)["state"].(map[string]any)
			for variable := range state {
				s.add("algorithm %s has state.PROCESS.%s", result["algorithm"], variable)
			}
		}
	}
}

// addKeys adds the keys that a JSON Schema allows, at any depth.
func (s surface) addKeys(path string, schema any) {
	switch schema := schema.(type) {
	case []any:
		for _, part := range schema {
			s.addKeys(path, part)
		}
	case map[string]any:
		for keyword, part := range schema {
			if keyword != "properties" {
				s.addKeys(path, part)
				continue
			}
			for key, below := range part.(map[string]any) {
				s.add("%s.%s", path, key)
				s.addKeys(path+"."+key, below)
			}
		}
	}
}

func (s surface) addReports(t *testing.T) {
	const sample = "../../grader/sample/"
	for _, args := range [][]string{
		{"explore", "three-generals"},
		{"explore", "four-generals"},
		{"explore", "four-generals", "--max-states", "2"},
		{"grade", sample + "assignment.yaml", sample + "submissions", "--roster", sample + "roster.csv"},
	} {
		var out, errOut bytes.Buffer
		if execute(t.Context(), &streams{out: &out, errOut: &errOut}, append(args, "--format", "json")) == exitBadInput {
			t.Fatal(args, &errOut)
		}
		s.addJSON("json "+args[0], decodeJSON(t, out.String()))
	}
}

func decodeJSON(t *testing.T, text string) (value any) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// addJSON adds each field with its type, and the words of those that take one of a few. It stays
// out of what a scenario or an algorithm names: the insides of facts, states and messages.
func (s surface) addJSON(path string, value any) {
	field := path[strings.LastIndexAny(path, ". ")+1:]
	switch value := value.(type) {
	case nil:
	case map[string]any:
		s.add("%s: object", path)
		if !strings.Contains(path, ".facts.") && !slices.Contains([]string{"state", "message", "truth"}, field) {
			for key, member := range value {
				s.addJSON(path+"."+key, member)
			}
		}
	case []any:
		s.add("%s: array", path)
		for _, item := range value {
			s.addJSON(path+"[]", item)
		}
	default:
		if slices.Contains([]string{"version", "ending", "verdict", "type", "fate", "do"}, field) {
			s.add("%s = %v", path, value)
		} else {
			s.add("%s: %T", path, value)
		}
	}
}
