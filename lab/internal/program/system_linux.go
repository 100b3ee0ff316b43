package program

import (
	"fmt"
	"os"
	"syscall"
)

// ownGroup also has the process die with the lab, even if the lab is killed.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// resident gives the bytes of memory that a process uses, or 0 if it is gone.
func resident(pid int) int64 {
	var total, pages int64
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	_, _ = fmt.Sscan(string(statm), &total, &pages)
	return pages * int64(os.Getpagesize())
}
