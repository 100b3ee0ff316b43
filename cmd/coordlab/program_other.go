//go:build !linux

package main

// adoptOrphans has nothing to add here to the process group or job that the lab ends.
func adoptOrphans() (kill func()) { return func() {} }
