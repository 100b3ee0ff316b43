// Package textbook is the vocabulary that the problems' folders share. They import it with a dot, so
// that an algorithm's rules read as they do in the book.
package textbook

import (
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// Short names for the contract.
type (
	Env        = process.Env
	Ref        = process.Ref
	Set        = process.Set
	Value      = process.Value
	Stamp      = process.Stamp
	Path       = process.Path
	Message    = process.Message
	Config     = process.Config
	Args       = process.Args
	Passive    = process.Passive
	View       = spec.View
	Run        = spec.Run
	Evidence   = spec.Evidence
	Assumption = spec.Assumption
	Mistake    = spec.Mistake
)

// Nobody is the Ref of no process.
const Nobody = process.Nobody

// WholeNumber is the type of a fact that counts.
var WholeNumber = fact.Of(fact.Int)

// Mapped lists what a function makes of each item.
func Mapped[T, U any](items []T, f func(T) U) []U { return process.Mapped(items, f) }

// Texts makes a fact's value of a list of values.
func Texts(values []Value) []any { return Mapped(values, func(v Value) any { return string(v) }) }
