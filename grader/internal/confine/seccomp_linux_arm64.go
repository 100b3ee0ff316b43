package confine

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// oldAttributeCalls is empty: arm64 has only the calls that all share.
var oldAttributeCalls []uint32
