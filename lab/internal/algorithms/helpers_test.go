package algorithms_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/yamldoc"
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

func trials(t *testing.T, count int, try func(g *trial)) {
	t.Helper()
	for seed := range uint64(count * *trialsFactor) {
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

// An outcome is a run. Its checks stop the test, and print the seed and the scenario.
type outcome struct {
	*trial
	result *lab.Result
	source []byte
}

// load runs a scenario, however it ends.
func (g *trial) load(s doc, options lab.RunOptions) *outcome {
	g.Helper()
	r := &outcome{trial: g}
	var err error
	r.source, err = json.Marshal(s)
	r.must(err)
	loaded, err := lab.Load("trial.yaml", r.source, lab.LoadOptions{})
	r.must(err)
	r.result, err = loaded.Run(g.Context(), options)
	r.must(err)
	return r
}

// run runs a scenario that must come to an end, at the cost which its trace would state.
func (g *trial) run(s doc) *outcome {
	g.Helper()
	r := g.load(s, lab.RunOptions{})
	if r.result.Limited() {
		r.failf("the run did not come to rest")
	}
	r.wantStatedCost(r.again(run.Options{}))
	return r
}

// again repeats the run below the public API, which shows its reasons and formula only as text.
func (r *outcome) again(options run.Options) *run.Result {
	r.Helper()
	root, err := yamldoc.Parse("trial.yaml", r.source)
	r.must(err)
	s, err := scenario.Read(root, scenario.Options{})
	r.must(err)
	ended, err := run.Run(r.Context(), s, options)
	r.must(err)
	return ended
}

func (r *outcome) wantStatedCost(ended *run.Result) {
	r.Helper()
	cost, applies := ended.Cost()
	if got := ended.Messages(); applies && (got > cost.Messages || got < cost.Messages && !cost.AtMost) {
		r.failf("%d messages were sent, but the trace says %s = %d", got, cost.Formula, cost.Messages)
	}
}

func (r *outcome) failf(format string, values ...any) {
	r.Helper()
	r.Fatalf("seed %d: %s\n%s", r.seed, fmt.Sprintf(format, values...), r.source)
}

func (r *outcome) must(err error) {
	r.Helper()
	if err != nil {
		r.failf("%v", err)
	}
}

// fact returns a fact's value as JSON holds it.
func (r *outcome) fact(name string) (value any) {
	r.Helper()
	f, err := r.result.Fact(r.Context(), name)
	r.must(err)
	data, err := json.Marshal(f)
	r.must(err)
	r.must(json.Unmarshal(data, &value))
	return value
}

func (r *outcome) count(name string) int { return int(r.fact(name).(float64)) }

func (r *outcome) want(name string, want any) {
	r.Helper()
	if got := r.fact(name); printed(got) != printed(want) {
		r.failf("%s is %v, want %v", name, got, want)
	}
}

func (r *outcome) wantFirst(name string, want any) {
	r.Helper()
	if got := r.fact(name).([]any); printed(got[0]) != printed(want) {
		r.failf("%s is %v, want it to begin with %v", name, got, want)
	}
}

func (r *outcome) holds(properties ...string) {
	r.Helper()
	for _, property := range properties {
		r.want(property, "holds")
	}
}

// printed spells a value the same whatever its Go type, and a number the same as its text.
func printed(value any) string {
	data, _ := json.Marshal(value) // it came from JSON, or is a test's plain data
	return strings.ReplaceAll(string(data), `"`, "")
}
