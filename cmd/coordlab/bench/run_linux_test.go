package bench

import (
	"fmt"
	"io"
	"os/exec"
	"testing"
)

// allAsk is Ricart–Agrawala with everyone asking, as in the SimPy model. Its expect makes sure
// that the run did all of the work.
func allAsk(b *testing.B, n int) (path string, steps int) {
	messages := 2 * n * (n - 1)
	return save(b, "all.yaml", fmt.Sprintf(`
algorithm: ricart-agrawala
processes: %d
network: {delay: {min: 1, max: 100}}
script: [{request: all, hold: 5}]
expect: {messages: %d, ME1: holds, ME2: holds, ME3: holds}`, n, messages)), messages + 3*n
}

func BenchmarkLesson(b *testing.B) {
	median(b, 51, 0, build(b), "run", "three-generals").report(b, "")
}

// BenchmarkRun has 316 beside 1,000 because that is a tenth of the messages.
func BenchmarkRun(b *testing.B) {
	program := build(b)
	for _, n := range []int{300, 316, 1000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			path, _ := allAsk(b, n)
			median(b, 5, 0, program, "run", path, "--summary").report(b, "")
		})
	}
}

func BenchmarkTrace(b *testing.B) {
	path, steps := allAsk(b, 1000)
	used := median(b, 3, 0, build(b), "run", path)
	used.report(b, "")
	b.ReportMetric(float64(steps)/used.seconds, "steps/s")
}

func BenchmarkSimPy(b *testing.B) {
	const python = "/usr/bin/python3"
	if exec.Command(python, "-c", "import SimPy").Run() != nil {
		b.Skip("this benchmark needs Debian's python3-simpy")
	}
	path, _ := allAsk(b, 1000)
	ours := median(b, 5, 0, build(b), "run", path, "--summary")
	theirs := measure(b, 0, io.Discard, python, "testdata/ricart_agrawala.py", "1000")
	ours.report(b, "")
	theirs.report(b, "simpy-")
	b.ReportMetric(theirs.seconds/ours.seconds, "times-faster")
	b.ReportMetric(theirs.mebibytes/ours.mebibytes, "times-smaller")
}
