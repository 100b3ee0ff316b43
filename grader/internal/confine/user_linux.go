//go:build amd64 || arm64

package confine

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
)

// spareUsers are ids that distributions and systemd give to nobody. Some
// containers have only the first 65,536.
var spareUsers = sync.OnceValues(func() (first, count int) {
	if ids, _ := os.ReadFile("/proc/self/uid_map"); strings.Contains(string(ids), " 4294967295") {
		return 0x7000_0000, 1 << 27
	}
	return 60578, 606
})

var (
	firstUser = rand.Int64N(1 << 27) // apart from other graders on this machine
	usersUsed atomic.Int64
)

// spareUser returns a user id that no other running command has.
func spareUser() int {
	first, count := spareUsers()
	return first + int(firstUser+usersUsed.Add(1))%count
}

func ownedBySpareUser(info fs.FileInfo) bool {
	first, count := spareUsers()
	owner := int(info.Sys().(*syscall.Stat_t).Uid)
	return first <= owner && owner < first+count
}

func giveTo(dir string, user int) error {
	return filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(path, user, user))
	})
}

// openToOthers reports whether any user may enter or run path.
func openToOthers(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&0o001 != 0 && (path == "/" || openToOthers(filepath.Dir(path)))
}

// locks close the private paths to other users while a box is open. The
// methods of a nil *locks do nothing.
type locks struct {
	mu     sync.Mutex
	before map[string]fs.FileMode
	absent map[string]bool // paths that a program could make before we do
}

// hold is called for every command, in case another grader has let go.
func (l *locks) hold(private []string) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.before == nil {
		l.before, l.absent = map[string]fs.FileMode{}, map[string]bool{}
	}
	var err error
	for _, path := range private {
		if within("/tmp", path) || within("/usr/bin", path) {
			return fmt.Errorf("%s cannot be closed to other users; keep the assignment in a folder of its own", path)
		}
		err = errors.Join(err, l.withdraw(path, 0o007))
		// Whoever may write in a folder above it could put another in its place.
		for dir := filepath.Dir(path); dir != "/"; dir = filepath.Dir(dir) {
			if info, statErr := os.Stat(dir); statErr != nil || info.Mode()&fs.ModeSticky == 0 {
				err = errors.Join(err, l.withdraw(dir, 0o002))
			}
		}
	}
	return err
}

func (l *locks) withdraw(path string, rights fs.FileMode) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		l.absent[path] = true
		return nil
	case err != nil:
		return err
	case info.Mode()&rights == 0, ownedBySpareUser(info) && l.absent[path], !openToOthers(filepath.Dir(path)):
		return nil
	}
	if _, held := l.before[path]; !held {
		l.before[path] = info.Mode()
	}
	return os.Chmod(path, info.Mode()&^rights)
}

// release restores the permissions, and removes what a program left where the
// results are about to go.
func (l *locks) release() error {
	if l == nil {
		return nil
	}
	var err error
	for path, mode := range l.before {
		err = errors.Join(err, os.Chmod(path, mode))
	}
	for path := range l.absent {
		if info, statErr := os.Lstat(path); statErr == nil && ownedBySpareUser(info) {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	l.before, l.absent = nil, nil
	return err
}
