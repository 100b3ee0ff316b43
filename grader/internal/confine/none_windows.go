package confine

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// killer returns a function that kills cmd and the processes below it.
func killer(cmd *exec.Cmd) func() {
	return func() {
		// Once it has been waited for, its number may be another process's.
		if err := cmd.Process.Signal(syscall.Signal(0)); errors.Is(err, os.ErrProcessDone) || errors.Is(err, syscall.EINVAL) {
			return
		}
		if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run() != nil {
			_ = cmd.Process.Kill()
		}
	}
}
