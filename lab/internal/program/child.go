package program

import (
	"context"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

// grace is how long a process has to end, or its pipes to drain, once it has been told to.
const grace = time.Second

// A child is one running process of the program.
type child struct {
	cmd    *exec.Cmd
	stop   func()
	family family
	pipes  [3]*os.File // our ends of its input, output and error output

	buffer [16 << 10]byte

	turn    atomic.Int64  // odd while an answer is awaited
	unended atomic.Bool   // the answer lacks only its newline
	trouble chan error    // why the watch closed the pipes
	exited  chan struct{} // closed once cmd.ProcessState is set
	killed  chan struct{}
	errors  *errorOutput
}

func start(ctx context.Context, launch Launcher, timeout time.Duration) (*child, error) {
	cmd, stop, err := launch()
	if err != nil {
		return nil, wontStart(nil, err)
	}
	if stop == nil {
		stop = func() {}
	}
	c := &child{cmd: cmd, stop: stop, trouble: make(chan error, 1), exited: make(chan struct{}),
		killed: make(chan struct{}), errors: newErrorOutput()}
	if err := c.begin(); err != nil {
		stop()
		c.closePipes()
		return nil, wontStart(cmd, err)
	}
	go c.watch(ctx, timeout)
	go c.errors.collect(c.pipes[2])
	go func() {
		_ = cmd.Wait() // ProcessState tells how it ended
		close(c.exited)
	}()
	return c, nil
}

// begin gives the process pipes of our own making, so that Wait never waits for whoever inherits them.
func (c *child) begin() error {
	var theirs [3]*os.File
	for i := range theirs {
		var err error
		if c.pipes[i], theirs[i], err = os.Pipe(); err != nil {
			return err
		}
		if i == 0 {
			c.pipes[i], theirs[i] = theirs[i], c.pipes[i]
		}
		defer theirs[i].Close()
	}
	c.cmd.Stdin, c.cmd.Stdout, c.cmd.Stderr = theirs[0], theirs[1], theirs[2]
	return c.family.start(c.cmd)
}

// leavesChildren ends the input, and says whether the process then ends but others live on.
func (c *child) leavesChildren() bool {
	c.pipes[0].Close()
	if !happens(c.exited) {
		return false
	}
	for deadline := time.Now().Add(grace); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if happened(c.errors.ended) && !c.family.alive() { // a child may hold the pipe, or be in the family
			return false
		}
	}
	return true
}

// kill ends the process and its family. It does nothing to a nil child.
func (c *child) kill() {
	if c == nil {
		return
	}
	if happened(c.exited) && c.cmd.ProcessState != nil {
		c.errors.suspectMachine(outsideCause(c.cmd.ProcessState))
	}
	close(c.killed)
	c.stop()
	c.family.kill()
	_ = c.cmd.Process.Kill() // it may have ended already
	happens(c.exited)
	happens(c.errors.ended)
	c.closePipes()
}

func (c *child) closePipes() {
	for _, pipe := range c.pipes {
		pipe.Close()
	}
}

// happens waits a short while for a channel to close.
func happens(event <-chan struct{}) bool {
	select {
	case <-event:
		return true
	case <-time.After(grace):
		return false
	}
}

func happened(event <-chan struct{}) bool {
	select {
	case <-event:
		return true
	default:
		return false
	}
}
