package examine_test

import (
	"cmp"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"coordlab/lab/internal/examine"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

var mutants = flag.Int("mutants", 1, "try this many mutants of each algorithm's program")

// listed reads a file of mutants, and returns their names by algorithm.
func listed(t *testing.T, file string) map[string][]string {
	text, err := os.ReadFile("testdata/" + file)
	must(t, err)
	names := map[string][]string{}
	for line := range strings.Lines(string(text)) {
		if algorithm, name, ok := strings.Cut(strings.TrimSpace(line), " "); ok && algorithm != "#" {
			names[algorithm] = append(names[algorithm], name)
		}
	}
	return names
}

// judge wants the same verdict on each of some mutants with every seed.
func judge(t *testing.T, all []programs.Program, harmless []string) {
	var exams []*examine.Examination
	for i, mutant := range all {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			candidate := launch(t, mutant)
			for seed := range *seeds {
				if int(seed) == len(exams) {
					exams = append(exams, examination(t, mutant.Algorithm, seed))
				}
				passes, err := exams[seed].Passes(t.Context(), candidate)
				if must(t, err); passes != slices.Contains(harmless, mutant.Name) {
					t.Fatalf("with seed %d, passes is %v: %s %s", seed, passes, mutant.Algorithm, mutant.Name)
				}
			}
		})
	}
}

func TestSubtleMutantsFail(t *testing.T) {
	suite.Slow(t)
	subtle := listed(t, "subtle.txt")
	if len(subtle) == 0 {
		t.Fatal("no mutant is listed")
	}
	for _, algorithm := range slices.Sorted(maps.Keys(subtle)) {
		names := subtle[algorithm]
		t.Run(algorithm, func(t *testing.T) {
			t.Parallel()
			all := programs.Find(t, algorithm+".py").Mutants(t)
			if all = slices.DeleteFunc(all, func(m programs.Program) bool { return !slices.Contains(names, m.Name) }); len(all) < len(names) {
				t.Errorf("only %d of the %d listed mutants can still be made", len(all), len(names))
			}
			judge(t, all, nil)
		})
	}
}

func TestMutantsFailUnlessHarmless(t *testing.T) {
	suite.Slow(t)
	harmless := listed(t, "harmless.txt")
	// An order that follows from the names alone keeps the sample when a program is edited.
	rank := func(m programs.Program) uint32 { return crc32.ChecksumIEEE([]byte(m.Name)) }
	for _, solution := range programs.Correct(t) {
		if solution.Name == solution.Algorithm+".py" {
			t.Run(solution.Algorithm, func(t *testing.T) {
				t.Parallel()
				all := solution.Mutants(t)
				slices.SortFunc(all, func(a, b programs.Program) int { return cmp.Compare(rank(a), rank(b)) })
				judge(t, all[:min(*mutants, len(all))], harmless[solution.Algorithm])
			})
		}
	}
}
