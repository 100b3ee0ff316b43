package problems_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"coordlab/lab/testdata/suite"
)

var trialsFactor = flag.Int("trials", 1, "run this many times as many random trials")

// A doc is a scenario or a part of one. It is written out as JSON, which is YAML too.
type doc = map[string]any

func merged(docs ...doc) doc {
	all := doc{}
	for _, d := range docs {
		maps.Copy(all, d)
	}
	return all
}

func name(p int) string { return fmt.Sprint("p", p+1) }

func namesOf(processes []int) []string {
	list := []string{}
	for _, p := range processes {
		list = append(list, name(p))
	}
	return list
}

func names(n int) []string {
	list := make([]string, n)
	for p := range list {
		list[p] = name(p)
	}
	return list
}

func downAtOnce(processes ...int) []doc {
	crashes := []doc{}
	for _, p := range processes {
		crashes = append(crashes, doc{"process": name(p), "at": 0})
	}
	return crashes
}

func verdict(holds bool) string {
	if holds {
		return "holds"
	}
	return "violated"
}

// A trial is one seeded attempt to break a property.
type trial struct {
	*testing.T
	*rand.Rand
	seed uint64
}

// trials makes a quarter of the count in the quick suite.
func trials(t *testing.T, count int, try func(g *trial)) {
	t.Helper()
	for seed := range uint64(suite.Size((count+3)/4, count) * *trialsFactor) {
		try(&trial{t, rand.New(rand.NewPCG(seed, 0)), seed})
	}
}

func pick[T any](g *trial, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *trial) between(least, most int) int { return least + g.IntN(most-least+1) }
func (g *trial) coin() bool                  { return g.IntN(2) == 0 }
func (g *trial) process(n int) string        { return name(g.IntN(n)) }

func (g *trial) someOthers(n, self int) []string {
	others := []string{}
	for p := range n {
		if p != self && g.coin() {
			others = append(others, name(p))
		}
	}
	return others
}

// scenario begins a scenario whose n processes have random ids.
func (g *trial) scenario(algorithm string, n int) doc {
	ids := g.Perm(3 * n)[:n]
	for p := range ids {
		ids[p]++
	}
	return doc{"algorithm": algorithm, "processes": n, "ids": ids, "seed": g.seed}
}

// unevenNetwork loses nothing, but has random delays and one slow link, and may reorder.
func (g *trial) unevenNetwork(n int) doc {
	return doc{
		"delay": doc{"min": 1, "max": g.between(1, 6)}, "fifo": g.coin(),
		"links": []doc{{"from": g.process(n), "to": g.process(n), "delay": g.between(1, 9)}},
	}
}
