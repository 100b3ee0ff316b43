//go:build unix && !linux

package program

import "syscall"

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// resident is known only on Linux.
func resident(int) int64 { return 0 }
