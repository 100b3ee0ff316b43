//go:build unix

package program

import (
	"os/exec"
	"syscall"

	"github.com/google/shlex"
)

func splitCommand(line string) ([]string, error) { return shlex.Split(line) }

// A family is a process and all that it starts: here, a process group.
type family struct{ leader int }

func (f *family) start(cmd *exec.Cmd) error {
	if cmd.SysProcAttr == nil { // a launcher that sets them knows better
		cmd.SysProcAttr = ownGroup()
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	f.leader = cmd.Process.Pid
	return nil
}

func (f *family) alive() bool { return syscall.Kill(-f.leader, 0) == nil }

func (f *family) kill() { _ = syscall.Kill(-f.leader, syscall.SIGKILL) }
