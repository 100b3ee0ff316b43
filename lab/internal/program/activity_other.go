//go:build !linux

package program

// activityOf is known only on Linux.
func activityOf(int) activity { return activity{} }

// resident is known only on Linux.
func resident(int) int64 { return 0 }
