package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"coordlab/lab"
)

var record = flag.Bool("record", false, "add what is new to testdata/surface.txt")

// A surface is a set of lines, one for each thing that a user's program can depend on.
type surface map[string]bool

func (s surface) add(format string, args ...any) { s[fmt.Sprintf(format, args...)] = true }

// TestSurface fails if something that was released is gone or changed. Recording only ever adds.
func TestSurface(t *testing.T) {
	t.Parallel()
	const path = "testdata/surface.txt"
	now := surface{}
	now.addGo(t)
	now.addCommands()
	now.addLessons(t)
	now.addReports(t)
	now.addKeys("key scenario", decodeJSON(t, output(t, "", "schema")))
	now.addKeys("key assignment", decodeJSON(t, output(t, "", "schema", "assignment")))
	released := splitLines(readPage(t, path))
	for _, line := range released {
		if !now[line] {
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
		t.Errorf("if these are to stay for good, run go test ./cmd/coordlab -run Surface -record\n%s", strings.Join(added, "\n"))
	}
}

func (s surface) addGo(t *testing.T) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for _, path := range []string{"coordlab/lab", "coordlab/lab/yamldoc", "coordlab/grader", "coordlab/scenarios"} {
		p, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				s.addObject(p.Name()+"."+name, object)
			}
		}
	}
	for line := range s {
		if strings.Contains(line, "/internal/") {
			t.Errorf("an internal type is exposed: %s", line)
		}
	}
}

func (s surface) addObject(name string, object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		s.add("go const %s %s = %s", name, shape(object.Type()), object.Val().ExactString())
	case *types.TypeName:
		if fields, ok := object.Type().Underlying().(*types.Struct); ok {
			s.add("go type %s struct", name)
			if types.Comparable(fields) {
				s.add("go comparable %s", name)
			}
			for i := range fields.NumFields() {
				if field := fields.Field(i); field.Exported() {
					s.add("go field %s", strings.TrimSpace(fmt.Sprint(name, ".", field.Name(), " ", shape(field.Type()), " ", fields.Tag(i))))
				}
			}
		} else {
			s.add("go type %s %s", name, shape(object.Type().Underlying()))
		}
		for _, receiver := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
			for method := range types.NewMethodSet(receiver).Methods() {
				line := fmt.Sprint("go method ", name, ".", method.Obj().Name(), " ", shape(method.Type()))
				if _, pointer := receiver.(*types.Pointer); !method.Obj().Exported() || s[line] {
					continue
				} else if pointer {
					line = strings.Replace(line, name, "*"+name, 1)
				}
				s[line] = true
			}
		}
	default:
		s.add("go %s %s", name, shape(object.Type()))
	}
}

// shape writes a type without the names of parameters, which no caller can depend on.
func shape(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, nil)
	}
	list := func(vars *types.Tuple) string {
		var shapes []string
		for v := range vars.Variables() {
			shapes = append(shapes, shape(v.Type()))
		}
		return strings.Join(shapes, ", ")
	}
	parameters := list(signature.Params())
	if signature.Variadic() {
		parameters += "..."
	}
	return fmt.Sprintf("func(%s) (%s)", parameters, list(signature.Results()))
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
