package program

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
)

// errorOutput keeps both ends of what a process has written to standard error in this step.
type errorOutput struct {
	flood chan struct{} // has a token once there is too much
	ended chan struct{}

	mu         sync.Mutex
	head, tail []byte
	size       int
}

func newErrorOutput() *errorOutput {
	return &errorOutput{flood: make(chan struct{}, 1), ended: make(chan struct{})}
}

func (e *errorOutput) collect(pipe io.Reader) {
	defer close(e.ended)
	_, _ = io.Copy(e, pipe) // it ends when the pipe is closed
}

func (e *errorOutput) Write(p []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	room := min(len(p), keptErrorOutput-len(e.head))
	e.head, e.tail = append(e.head, p[:room]...), append(e.tail, p[room:]...)
	e.tail = slices.Delete(e.tail, 0, max(0, len(e.tail)-keptErrorOutput))
	if e.size += len(p); e.size > maxErrorOutput {
		select {
		case e.flood <- struct{}{}:
		default:
		}
	}
	return len(p), nil
}

func (e *errorOutput) reset() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.head, e.tail, e.size = e.head[:0], e.tail[:0], 0
}

func (e *errorOutput) String() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.size > len(e.head)+len(e.tail) {
		return string(e.head) + "\n...\n" + string(e.tail)
	}
	return string(e.head) + string(e.tail)
}

func (e *errorOutput) mentions(phrases ...string) bool {
	text := e.String()
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

func (e *errorOutput) addTo(err error) error {
	return fmt.Errorf("%w%s", err, excerpt("its error output", e.String()))
}
