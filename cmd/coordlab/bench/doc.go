// Package bench holds benchmarks that measure the built program as a whole process, on Linux.
// docs/performance.md gives their commands and results.
package bench
