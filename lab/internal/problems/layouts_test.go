package problems_test

import (
	"reflect"
	"testing"

	"coordlab/lab/internal/problems/mutex"
	"coordlab/lab/internal/process"
)

var set = process.SetOf

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestGrid(t *testing.T) {
	// 0 1 2
	// 3 4
	wantEqual(t, "five", mutex.GridSets(5), []process.Set{set(0, 1, 2, 3), set(0, 1, 2, 4), set(0, 1, 2), set(0, 3, 4), set(1, 3, 4)})
	for n := 1; n <= 50; n++ {
		sets := mutex.GridSets(n)
		for p, own := range sets {
			for _, other := range sets {
				if !own.Has(process.Ref(p)) || !own.Meets(other) {
					t.Fatalf("N = %d: %v and %v", n, own.Refs(), other.Refs())
				}
			}
		}
	}
}

func TestProjectivePlanes(t *testing.T) {
	orders := map[int]int{}
	for _, q := range []int{1, 2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32, 37, 41, 43} {
		orders[q*q+q+1] = q
	}
	for n := 1; n <= process.MaxProcesses; n++ {
		sets, q := mutex.ProjectiveSets(n), orders[n]
		if (sets != nil) != (q > 0) {
			t.Fatalf("N = %d has %d sets", n, len(sets))
		}
		load := make([]int, n)
		for p, own := range sets {
			for member := range own.All() {
				load[member]++
			}
			// The sets are rotations of one another, so the first stands for all.
			if !own.Has(process.Ref(p)) || own.Len() != q+1 || p > 0 && own.Intersect(sets[0]).Len() != 1 {
				t.Fatalf("N = %d: set %d is %v", n, p, own.Refs())
			}
		}
		for p := range sets {
			wantEqual(t, "load", load[p], q+1)
		}
	}
}

func TestStoredScenariosKeepTheirPlanes(t *testing.T) {
	wantEqual(t, "triangle", mutex.ProjectiveSets(3), []process.Set{set(0, 1), set(1, 2), set(0, 2)})
	wantEqual(t, "Fano plane", mutex.ProjectiveSets(7)[0], set(0, 1, 3))
}
