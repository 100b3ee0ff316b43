//go:build amd64 || arm64

package confine

import (
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// pretend makes a call do nothing and succeed, so that honest tools carry on.
const pretend = unix.Errno(0)

// filterFor returns the system calls' rules. The weaker the method, the more
// the filter has to do. SignalsKept says that something else already keeps the
// program from signalling other processes.
func filterFor(m method, signalsKept bool) filter {
	f := newFilter()
	// Staying in its process group is what lets us kill all that it starts.
	f.refuse(pretend, unix.SYS_SETSID, unix.SYS_SETPGID)
	f.refuse(unix.EACCES, unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND)
	// A pair of datagram sockets could send to any other.
	const stream = unix.SOCK_STREAM
	f.allowOnly(unix.SYS_SOCKETPAIR, 1, stream, stream|unix.SOCK_CLOEXEC, stream|unix.SOCK_NONBLOCK, stream|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK)
	// These hide their arguments from the filter, or hold memory or disk that
	// no process answers for. Libraries do without them.
	f.refuse(unix.ENOSYS, unix.SYS_CLONE3, unix.SYS_IO_URING_SETUP, unix.SYS_MEMFD_CREATE, unix.SYS_MEMFD_SECRET)
	f.refuse(unix.EOPNOTSUPP, unix.SYS_FALLOCATE)
	f.refuse(unix.EPERM, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL,
		unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
		unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV,
		unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_SYSLOG)
	f.refuseIf(unix.SYS_CLONE, 0, unix.BPF_JSET, unix.CLONE_NEWUSER)
	if m.Landlock && !m.OtherUser {
		f.protectOwnUser()
	}
	if !signalsKept {
		f.keepSignals()
	}
	return append(f, verdict(unix.SECCOMP_RET_ALLOW))
}

// protectOwnUser covers what Landlock leaves open to a file's or a process's owner.
func (f *filter) protectOwnUser() {
	f.refuse(pretend, slices.Concat(oldAttributeCalls, []uint32{
		unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
	})...)
	f.refuse(unix.EPERM, unix.SYS_TRUNCATE, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
		unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR)
	f.allowOnly(unix.SYS_PRLIMIT64, 0, 0)
}

// keepSignals lets the program signal only its first process and its group.
func (f *filter) keepSignals() {
	const setOwner, setGroup = 0x8901, unix.SIOCSPGRP // ioctls that direct SIGIO
	self := uint32(os.Getpid())
	f.allowOnly(unix.SYS_KILL, 0, 0, self, -self)
	f.allowOnly(unix.SYS_TGKILL, 0, self)
	f.refuse(unix.EPERM, unix.SYS_TKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO, unix.SYS_PIDFD_SEND_SIGNAL)
	f.refuseIf(unix.SYS_FCNTL, 1, unix.BPF_JEQ, unix.F_SETOWN)
	f.refuseIf(unix.SYS_FCNTL, 1, unix.BPF_JEQ, unix.F_SETOWN_EX)
	f.refuseIf(unix.SYS_IOCTL, 1, unix.BPF_JEQ, setOwner)
	f.refuseIf(unix.SYS_IOCTL, 1, unix.BPF_JEQ, setGroup)
}

// A filter is a BPF program. Between rules, it holds the call's number.
type filter []unix.SockFilter

// Offsets in the kernel's struct seccomp_data.
const numberAt, architectureAt, argumentsAt = 0, 4, 16

// newFilter refuses the calls of other architectures, whose numbers differ,
// and calls newer than those that the rules were written for.
func newFilter() filter {
	unknown := verdict(unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS))
	return filter{
		load(architectureAt), jump(unix.BPF_JEQ, architecture, 1, 0), unknown,
		load(numberAt), jump(unix.BPF_JGE, unix.SYS_FCHMODAT2, 0, 1), unknown,
	}
}

func (f *filter) refuse(errno unix.Errno, calls ...uint32) {
	for _, call := range calls {
		*f = append(*f, jump(unix.BPF_JEQ, call, 0, 1), verdict(unix.SECCOMP_RET_ERRNO|uint32(errno)))
	}
}

var notPermitted = verdict(unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM))

// refuseIf and allowOnly look at the low half of an argument, which is all
// that the kernel uses of the ones that we test.
func (f *filter) refuseIf(call, argument uint32, test uint16, value uint32) {
	*f = append(*f, jump(unix.BPF_JEQ, call, 0, 4), load(argumentsAt+8*argument), jump(test, value, 0, 1), notPermitted, load(numberAt))
}

func (f *filter) allowOnly(call, argument uint32, values ...uint32) {
	*f = append(*f, jump(unix.BPF_JEQ, call, 0, len(values)+3), load(argumentsAt+8*argument))
	for i, value := range values {
		*f = append(*f, jump(unix.BPF_JEQ, value, len(values)-i, 0))
	}
	*f = append(*f, notPermitted, load(numberAt))
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func jump(test uint16, value uint32, skipIfSo, skipIfNot int) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jt: uint8(skipIfSo), Jf: uint8(skipIfNot)}
}

func verdict(action uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
}

func install(f filter) error {
	program := unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
