package lab_test

import (
	"fmt"
	"strings"
	"testing"

	"coordlab/lab"
)

func TestASweptSeedIsTheRunWithThatSeed(t *testing.T) {
	const text = "{algorithm: ring-election, processes: 9, ids: shuffled, seed: 7, network: {delay: {min: 1, max: 1000}}, script: [{elect: p1}]}"
	load := func(seed *uint64) *lab.Scenario {
		s, err := lab.Load("ring.yaml", []byte(text), lab.LoadOptions{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	want := "seed,time\n"
	for seed := range uint64(4) {
		result, err := load(&seed).Run(t.Context(), lab.RunOptions{})
		if err != nil {
			t.Fatal(err)
		}
		time, _ := result.Fact(t.Context(), "time")
		want += fmt.Sprintf("%d,%s\n", seed, time)
	}
	var got strings.Builder
	err := load(nil).Sweep(t.Context(), &got, lab.SweepOptions{Vary: []string{"seed=0..3"}, Facts: []string{"time"}, Format: "csv"})
	if err != nil || got.String() != want {
		t.Errorf("got %v and\n%swant\n%s", err, &got, want)
	}
}
