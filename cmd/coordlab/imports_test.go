package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The order of the packages is the order of the rows in the architecture page's table.
func TestImportsPointOneWay(t *testing.T) {
	rank := map[string]int{}
	for i, row := range regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\|").FindAllStringSubmatch(readPage(t, "../../docs/architecture.md"), -1) {
		rank["coordlab/"+row[1]] = i + 1
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "coordlab/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := paths[0]
		if rank[importer] == 0 {
			t.Errorf("docs/architecture.md does not list %s", importer)
		}
		for _, imported := range paths[1:] {
			if rank[imported] >= max(rank[importer], 1) {
				t.Errorf("%s imports %s, which is below it in docs/architecture.md", importer, imported)
			}
			if importer == "coordlab/lab/internal/algorithms" && rank[imported] > 0 && imported != "coordlab/lab/internal/process" {
				t.Errorf("the algorithms import %s, but should know only the contract", imported)
			}
		}
	}
}
