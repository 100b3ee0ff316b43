package program

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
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

	output chan []byte   // closed when its output is
	exited chan struct{} // closed once cmd.ProcessState is set
	killed chan struct{}
	errors *errorOutput
}

func start(launch Launcher) (*child, error) {
	cmd, stop, err := launch()
	if err != nil {
		return nil, wontStart(err)
	}
	c := &child{cmd: cmd, stop: stop, output: make(chan []byte), exited: make(chan struct{}),
		killed: make(chan struct{}), errors: newErrorOutput()}
	if err := c.begin(); err != nil {
		c.release()
		return nil, wontStart(err)
	}
	go c.readOutput()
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

func wontStart(err error) error {
	fix := "check the command by running it in a terminal"
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		fix = `give the whole command, such as "python3 solution.py" or "./solution", and check that it is installed`
	}
	return mistake("it could not be started: %s", fix, safe(err.Error(), shownText))
}

func (c *child) readOutput() {
	defer close(c.output)
	buffer := make([]byte, 64<<10)
	for {
		n, err := c.pipes[1].Read(buffer)
		if err != nil {
			return
		}
		select {
		case c.output <- bytes.Clone(buffer[:n]):
		case <-c.killed:
			return
		}
	}
}

// write does not wait, since the process may never read. If it has ended, the reader finds out.
func (c *child) write(line string) {
	go func() { _, _ = io.WriteString(c.pipes[0], line) }()
}

// leavesChildren ends the input, and says whether the process then ends but others live on.
func (c *child) leavesChildren() bool {
	c.pipes[0].Close()
	if !happens(c.exited) {
		return false
	}
	for deadline := time.Now().Add(grace); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		select {
		case <-c.errors.ended: // so nobody holds the pipe
			if !c.family.alive() {
				return false
			}
		default:
		}
	}
	return true
}

func (c *child) kill() {
	close(c.killed)
	if c.stop != nil {
		c.stop()
		c.stop = nil
	}
	c.family.kill()
	_ = c.cmd.Process.Kill() // it may have ended already
	happens(c.exited)
	happens(c.errors.ended)
	c.release()
}

func (c *child) release() {
	if c.stop != nil {
		c.stop()
	}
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
