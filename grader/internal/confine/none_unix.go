//go:build unix

package confine

import (
	"os/exec"
	"syscall"
)

// killer prepares cmd, and returns a function that kills its process group.
func killer(cmd *exec.Cmd) func() {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // it may have ended
}
