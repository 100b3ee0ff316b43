// Package suite tells a test which suite it is in. The quick suite is for every change, and takes
// a sample where the full one takes all. The build tag "full" chooses the full suite, as CI does.
package suite

import (
	"os"
	"runtime/debug"
	"testing"
)

// Thousands of tiny runs leave a small heap, which by default would be collected all the time.
func init() { debug.SetGCPercent(400) }

// Slow leaves a test to the full suite.
func Slow(t testing.TB) {
	t.Helper()
	if !Full {
		t.Skip("this test is slow, and runs with -tags full")
	}
}

// Size chooses how much a test does.
func Size[T any](quick, full T) T {
	if Full {
		return full
	}
	return quick
}

// Sample returns all the cases in the full suite, and otherwise n that are evenly spaced.
func Sample[T any](all []T, n int) []T {
	if Full || len(all) <= n {
		return all
	}
	some := make([]T, n)
	for i := range some {
		some[i] = all[i*len(all)/n]
	}
	return some
}

// Missing skips a test for want of a tool, but fails it in CI.
func Missing(t testing.TB, what any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("this test needs a tool: ", what)
	}
	t.Skip("this test needs a tool: ", what)
}
