package lab

import (
	"context"
	"os/exec"
	"slices"
	"time"

	"coordlab/lab/internal/program"
)

// A Program is a student's program, in any language, that speaks the step protocol of
// docs/programs.md. Its process starts when the first answer is needed, and its answers are
// remembered. Goroutines and scenarios may share it. Close it when done.
type Program struct{ program *program.Program }

// A program's failure may wrap these, for a caller who must know whose fault it is.
var (
	// ErrMachine means that a right program could have failed in the same way: its process could not
	// be started, was killed from outside, or may have been slow only because the machine was busy.
	ErrMachine = program.ErrMachine
	// ErrNeverAnswered means that the process failed before its first answer, so nothing shows that
	// its interpreter works.
	ErrNeverAnswered = program.ErrNeverAnswered
)

// ProgramOptions changes how a program is run.
type ProgramOptions struct {
	// Timeout is the longest wait for one answer. The default is 5 seconds. The first answer of a
	// process may take four times as long.
	Timeout time.Duration
}

// NewProgram returns the program that a command line starts, such as "python3 solution.py". The
// line may have quotes, but no shell runs it, and nothing confines it. The program lasts until
// Close, or until ctx is done. The error is for a line that is empty or has an open quote.
func NewProgram(ctx context.Context, command string, options ProgramOptions) (*Program, error) {
	launch, err := program.Command(command)
	if err != nil {
		return nil, err
	}
	p := NewProgramFunc(ctx, launch, options)
	p.program.Eager = true
	return p, nil
}

// NewProgramFunc returns a program whose processes come from launch, which may confine them. The
// lab attaches the pipes to cmd, starts it and waits for it. When done with it, it calls stop once,
// unless that is nil. An error from launch fails the step that needed the process.
func NewProgramFunc(ctx context.Context, launch func() (cmd *exec.Cmd, stop func(), err error), options ProgramOptions) *Program {
	return &Program{program.New(ctx, launch, options.Timeout)}
}

// Audit asks remembered questions again, shuffled, in a fresh process. The error tells the student
// of an answer that differed, or of processes that the program left running. No result of a run or
// search can be trusted until the audit has passed.
func (p *Program) Audit() error { return p.program.Audit() }

// Close ends the program and the processes that it started. A step that is waiting for it fails.
func (p *Program) Close() { p.program.Close() }

// WithProgram returns the scenario with p in place of the built-in algorithm. Entries of its expect
// that name the built-in algorithm's variables or timestamps are left out, since a program's
// variables are its own.
func (s *Scenario) WithProgram(p *Program) *Scenario {
	with := *s
	with.maker, with.makerFor = p.program.Maker(s.spec), p.program.Maker
	with.expectations = slices.DeleteFunc(slices.Clone(s.expectations), func(e expectation) bool {
		return e.name.Inner
	})
	return &with
}
