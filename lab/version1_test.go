package lab_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"coordlab/lab"
)

// The archive holds scenarios as version 1 read them, each followed by its facts. Every release
// must give the same. Add to it, and change an entry only to correct a wrong result.
func TestVersion1ScenariosKeepTheirFacts(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/version1.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatal("no scenarios: ", err)
	}
	for i := 0; i < len(archive.Files); i += 2 {
		file := archive.Files[i]
		var stored map[string]any
		if err := json.Unmarshal(archive.Files[i+1].Data, &stored); err != nil {
			t.Fatal(file.Name, err)
		}
		s, err := lab.Load(file.Name, file.Data, lab.LoadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		result, err := s.Run(t.Context(), lab.RunOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range stored {
			if got := factAsJSON(t, result, name); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %s is %v, but was %v", file.Name, name, got, want)
			}
		}
	}
}

func factAsJSON(t *testing.T, result *lab.Result, name string) (value any) {
	fact, err := result.Fact(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(fact)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}
