package explore

import "testing"

// BenchmarkSearch is for profiling. cmd/coordlab/bench measures the whole program beside SPIN.
func BenchmarkSearch(b *testing.B) {
	maekawa := fano + "script: [{request: [p1, p2, p3, p4]}], explore: {check: [ME1]}"
	for _, c := range []struct {
		name, scenario string
		options        Options
	}{
		{"maekawa-plain", maekawa, Options{NoReduction: true}},
		{"maekawa", maekawa, Options{}},
		{"ring", "algorithm: ring-election, processes: 14, ids: descending, script: [{elect: all}]", Options{}},
		{"ricart-agrawala", "algorithm: ricart-agrawala, processes: 4, explore: {check: [ME1, ME2]}, " + allAsk, Options{}},
		{"graded", "algorithm: ricart-agrawala, processes: 3, " + allAsk, Options{}},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := read(b, c.scenario)
			for b.Loop() {
				explore(b, s, c.options)
			}
		})
	}
}
