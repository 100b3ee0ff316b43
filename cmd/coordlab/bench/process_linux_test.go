package bench

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// build builds the program and returns its path.
func build(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "coordlab")
	cmd := exec.Command("go", "build", "-o", program, "..")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

// save writes a file in a new folder and returns its path.
func save(b *testing.B, name, text string) string {
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

// usage is what one process took.
type usage struct {
	seconds, cpuSeconds, mebibytes float64
}

// measure runs a command that must exit with the given status. GNU time reports its memory: a
// child of this process would inherit this process's peak.
func measure(b *testing.B, status int, out io.Writer, args ...string) usage {
	if _, err := os.Stat("/usr/bin/time"); err != nil {
		b.Skip("this benchmark needs GNU time")
	}
	peak := save(b, "peak", "")
	cmd := exec.Command("/usr/bin/time", slices.Concat([]string{"-q", "-f", "%M", "-o", peak}, args)...)
	var errOut bytes.Buffer
	cmd.Stdout, cmd.Stderr = out, &errOut
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if cmd.ProcessState == nil || cmd.ProcessState.ExitCode() != status {
		b.Fatalf("%v: %v\n%s", args, err, &errOut)
	}
	text, err := os.ReadFile(peak)
	if err != nil {
		b.Fatal(err)
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil {
		b.Fatal(err)
	}
	return usage{elapsed.Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), kibibytes / 1024}
}

// median measures a command several times and returns the run of middling length.
func median(b *testing.B, times, status int, args ...string) usage {
	runs := make([]usage, times)
	for i := range runs {
		runs[i] = measure(b, status, io.Discard, args...)
	}
	slices.SortFunc(runs, func(x, y usage) int { return int(1e9 * (x.seconds - y.seconds)) })
	return runs[times/2]
}

// report puts a usage in the benchmark's results, under a prefix such as "spin-".
func (u usage) report(b *testing.B, prefix string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(u.seconds, prefix+"s")
	b.ReportMetric(u.cpuSeconds, prefix+"cpu-s")
	b.ReportMetric(u.mebibytes, prefix+"MiB")
}
