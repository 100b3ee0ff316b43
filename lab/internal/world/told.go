package world

import (
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

// Told returns what a traitor's entry makes a message carry: a value, Silent or Random, or nothing
// for the truth.
func Told(entry *scenario.Lies, to process.Ref, path process.Path) process.Value {
	value, _ := told(entry, to, path)
	return value
}
