package lab_test

import (
	"io"
	"testing"

	"coordlab/lab"
)

// These are for profiling. The published figures come from cmd/coordlab/bench.

func allAsk(b *testing.B, processes string) *lab.Scenario {
	s, err := lab.Load("all.yaml", []byte("{algorithm: ricart-agrawala, processes: "+processes+
		", network: {delay: {min: 1, max: 100}}, script: [{request: all, hold: 5}]}"), lab.LoadOptions{})
	if err != nil {
		b.Fatal(err)
	}
	return s
}

func BenchmarkRun(b *testing.B) {
	s := allAsk(b, "1000")
	for b.Loop() {
		result, err := s.Run(b.Context(), lab.RunOptions{})
		if err != nil || len(result.Facts()) == 0 {
			b.Fatal(err)
		}
	}
}

func BenchmarkTrace(b *testing.B) {
	result, err := allAsk(b, "400").Run(b.Context(), lab.RunOptions{})
	for err == nil && b.Loop() {
		err = result.Write(b.Context(), io.Discard, lab.WriteOptions{})
	}
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N*result.Steps())/b.Elapsed().Seconds(), "steps/s")
}
