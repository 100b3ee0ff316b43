package textbook

import (
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// An initializer is a process whose first state is not its zero value. A mistake embeds the process
// that it gets wrong, and so starts in the same state.
type initializer interface{ Init(c *Config, self Ref) }

// Make makes a process of the type P, in its first state.
func Make[P any](c *Config, self Ref) process.Process {
	p := any(new(P))
	if first, ok := p.(initializer); ok {
		first.Init(c, self)
	}
	return p.(process.Process)
}

// WithServer is the New of an algorithm that has a server.
func WithServer[Server, Client any](c *Config, self Ref) process.Process {
	if self == c.Server {
		return Make[Server](c, self)
	}
	return Make[Client](c, self)
}

// RunBy completes an algorithm whose processes are all of the type P.
func RunBy[P any](a spec.Algorithm) spec.Algorithm {
	a.New, a.Examples = Make[P], []process.Process{any(new(P)).(process.Process)}
	return a
}

// Mistaken declares the usual kind of mistake, in which every process is of the type P.
func Mistaken[P any](name, rule, text string) Mistake {
	return Mistake{Name: name, Rule: rule, Text: text, New: Make[P]}
}

// Harmless marks a mistake that an examination passes.
func Harmless(m Mistake) Mistake {
	m.Harmless = true
	return m
}
