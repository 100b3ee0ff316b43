//go:build full

package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

func compileSchema(t *testing.T, kind string) *jsonschema.Schema {
	t.Helper()
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(schemas[kind]()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(kind+".json", doc); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile(kind + ".json")
}

// Students' files are left out: the samples have mistakes on purpose.
func TestSchemasAcceptEveryShippedFile(t *testing.T) {
	for kind, mark := range map[string]string{"scenario": "algorithm", "assignment": "questions"} {
		schema, count := compileSchema(t, kind), 0
		for path, doc := range shippedYAML(t) {
			if doc[mark] == nil {
				continue
			}
			count++
			if err := schema.Validate(doc); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
		if count == 0 {
			t.Errorf("found no %s", kind)
		}
	}
}

func shippedYAML(t *testing.T) map[string]map[string]any {
	docs := map[string]map[string]any{}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"testdata", "submissions", "puzzles", "node_modules", ".git"}, entry.Name()):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".yaml"):
			return nil
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		var doc map[string]any
		if err := yaml.Unmarshal(data, &doc); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		docs[path] = doc
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return docs
}

func TestScenarioSchemaTakesAProblemOrAnAlgorithm(t *testing.T) {
	schema := compileSchema(t, "scenario")
	for rest, valid := range map[string]bool{
		"problem: mutex, topology: {p1: [p2, p3]}, settings: {a: [1]}, rounds: 2": true, "problem: mutex, topology: torus": false,
		"problem: consensus": false, "problem: mutex, algorithm: maekawa": false, "seed: 1": false, "algorithm: maekawa, settings: 1": false,
	} {
		var doc any
		if err := yaml.Unmarshal([]byte("{processes: 3, "+rest+"}"), &doc); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(doc); (err == nil) != valid {
			t.Errorf("%s: %v", rest, err)
		}
	}
}

func TestScenarioSchemaCatchesMistakes(t *testing.T) {
	schema := compileSchema(t, "scenario")
	for rest, valid := range map[string]bool{
		"voting_sets: grid, script: {request: all}, schedule: [repeat: [deliver: p1 -> p2]]": true,
		"voting_sets: square": false, "token: p1": false, "until: -1": false, "network: {delays: 1}": false,
		"script: [{request: p1, to: p2}]": false, "crashes: [at: 1]": false,
	} {
		var doc any
		if err := yaml.Unmarshal([]byte("{algorithm: maekawa, processes: 3, "+rest+"}"), &doc); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(doc); (err == nil) != valid {
			t.Errorf("%s: %v", rest, err)
		}
	}
}
