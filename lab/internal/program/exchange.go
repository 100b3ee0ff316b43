package program

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// patrol is how often a process that is slow to answer is looked at.
const patrol = 100 * time.Millisecond

// exchange asks one question. After an error the child is of no more use.
func (c *child) exchange(ctx context.Context, question string, timeout time.Duration) (*reply, error) {
	c.errors.reset()
	c.write(question)
	output, err := c.await(ctx, timeout)
	if err != nil {
		return nil, err
	}
	line, rest, _ := strings.Cut(string(bytes.TrimLeft(output, " \r\n")), "\n")
	r, err := parseReply(strings.TrimSuffix(line, "\r"))
	if rest = strings.TrimSpace(rest); err == nil && rest != "" {
		return nil, mistake("it printed more after its answer: %s", "print exactly one line for each line read", safe(rest, shownText))
	}
	return r, err
}

// await collects the output until it holds a line that is not blank.
func (c *child) await(ctx context.Context, timeout time.Duration) ([]byte, error) {
	var output []byte
	ticker := time.NewTicker(patrol)
	defer ticker.Stop()
	// Counting ticks leaves out any time for which the lab itself was suspended.
	for waited := time.Duration(0); waited < timeout; {
		select {
		case chunk, open := <-c.output:
			if !open {
				return nil, c.ended(output)
			}
			if output = append(output, chunk...); len(output) > maxLine {
				return nil, flooded("its output", maxLine, output)
			}
			if bytes.IndexByte(chunk, '\n') >= 0 && hasLine(output) {
				return output, nil
			}
		case <-ticker.C:
			waited += patrol
			if err := c.inspect(output, waited); err != nil {
				return nil, err
			}
		case <-c.errors.flood:
			return nil, flooded("its error output", maxErrorOutput, nil)
		case <-ctx.Done():
			return nil, stopped(ctx)
		}
	}
	return nil, c.silent(output, timeout)
}

func hasLine(output []byte) bool { return bytes.IndexByte(bytes.TrimLeft(output, " \r\n"), '\n') >= 0 }

// inspect looks for a reason to wait no longer.
func (c *child) inspect(output []byte, waited time.Duration) error {
	select {
	case <-c.exited:
		if waited > grace { // something that it started holds its output open
			return c.ended(output)
		}
	default:
	}
	switch {
	case resident(c.cmd.Process.Pid) > maxResident:
		return mistake("it used more than %d MB of memory", memoryFix, maxResident>>20)
	case waited > 2*grace && json.Valid(output):
		return errNoNewline
	}
	return nil
}

const memoryFix = "look for a loop or a recursion that keeps adding to something"

var errNoNewline = mistake("its answer does not end with a newline", "end each answer with \\n, and then flush")

// silent finds out why no answer came. An answer that was only stuck in a buffer comes out when
// the input ends.
func (c *child) silent(output []byte, timeout time.Duration) error {
	if json.Valid(output) {
		return errNoNewline
	}
	c.pipes[0].Close()
	select {
	case chunk := <-c.output:
		if len(chunk) > 0 && happens(c.exited) {
			return mistake("it gave no answer within %v, but printed one when its input ended",
				"answer each line as soon as it is read, and flush the output: in Python, print(..., flush=True)", timeout)
		}
	case <-time.After(grace):
	}
	return mistake("it gave no answer within %v",
		"look for a loop that never ends, or a wait: a step must return at once, and what it waits for comes as a later event", timeout)
}

// ended says how the process came to close its output.
func (c *child) ended(output []byte) error {
	if !happens(c.exited) {
		return mistake("it closed its output without answering", "keep standard output open, and answer every line")
	}
	happens(c.errors.ended)
	state, printed := c.cmd.ProcessState, excerpt("its output", string(output))
	switch {
	case c.errors.mentions("MemoryError", "out of memory", "cannot allocate memory", "bad_alloc"):
		return mistake("it ran out of memory", memoryFix)
	case state.ExitCode() < 0:
		return mistake("it was ended by the system (%v)", "it crashed, or passed a limit on memory or time%s", state, printed)
	case !state.Success():
		return fmt.Errorf("it crashed (%v)%s", state, printed)
	case json.Valid(output):
		return errNoNewline
	}
	return mistake("it ended without answering", "a program reads a line and answers it, again and again until its input ends%s", printed)
}

func flooded(what string, limit int, output []byte) error {
	return mistake("it flooded %s with more than %d MB in one step", "look for a print in an endless loop, or a state that keeps growing%s",
		what, limit>>20, excerpt("it began", safe(string(output), shownText)))
}

func stopped(ctx context.Context) error {
	return fmt.Errorf("the program was stopped: %w", context.Cause(ctx))
}
