package program

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// splitCommand keeps the backslashes of a path.
func splitCommand(line string) ([]string, error) { return windows.DecomposeCommandLine(line) }

// A family is a process and all that it starts: here, a job that ends when its handle is closed.
type family struct{ job windows.Handle }

func (f *family) start(cmd *exec.Cmd) (err error) {
	if f.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		f.kill()
		return err
	}
	// A process that has already ended cannot join, and need not.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(f.job, windows.Handle(handle)) })
	return nil
}

// alive leaves it to the pipes to show a survivor.
func (f *family) alive() bool { return false }

func (f *family) kill() { _ = windows.CloseHandle(f.job) }
