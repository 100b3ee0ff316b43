package program

import (
	"context"
	"errors"
	"time"
)

// patrol is how often a running process is looked at.
const patrol = 100 * time.Millisecond

// A silence is how long a process has failed to answer.
type silence time.Duration

func (silence) Error() string { return "it gave no answer" }

// errEnded stands for a process that has ended while something that it started holds its output open.
var errEnded = errors.New("it ended")

// watch cuts an exchange short by closing the pipes. That leaves the exchange free to block on
// them, which is twice as fast as passing each line between goroutines.
func (c *child) watch(ctx context.Context, timeout time.Duration) {
	trouble := c.awaitTrouble(ctx, timeout)
	if trouble == nil {
		return
	}
	c.trouble <- trouble
	c.pipes[0].Close()
	if errors.As(trouble, new(silence)) {
		happens(c.killed) // its last output may tell why
	}
	c.pipes[1].Close()
}

// awaitTrouble counts ticks, which leaves out any time for which the lab itself was suspended.
func (c *child) awaitTrouble(ctx context.Context, timeout time.Duration) error {
	ticker := time.NewTicker(patrol)
	defer ticker.Stop()
	var turn int64
	for waited := time.Duration(0); ; {
		select {
		case <-c.killed:
			return nil
		case <-ctx.Done():
			return stopped(ctx)
		case <-c.errors.flood:
			return flooded("its error output", maxErrorOutput, nil)
		case <-ticker.C:
		}
		if now := c.turn.Load(); now != turn || now%2 == 0 {
			turn, waited = now, 0
		} else {
			waited += patrol
		}
		limit := timeout
		if turn == 1 {
			limit *= startFactor
		}
		switch {
		case resident(c.cmd.Process.Pid) > maxResident:
			return mistake("it used more than %d MB of memory", memoryFix, maxResident>>20)
		case waited > grace && happened(c.exited):
			return errEnded
		case waited > 2*grace && c.unended.Load():
			return errNoNewline
		case waited >= limit:
			return silence(limit)
		}
	}
}
