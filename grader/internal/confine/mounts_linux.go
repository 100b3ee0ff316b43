//go:build amd64 || arm64

package confine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// enterNewRoot replaces this mount namespace's files by an empty root into
// which only what the job may use is bound. The rest does not exist for it.
func enterNewRoot(j job) error {
	defer unix.Umask(unix.Umask(0o022))
	root := filepath.Join(j.Home, "root")
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return fmt.Errorf("making mounts private: %w", err)
	}
	if err := errors.Join(os.Mkdir(root, 0o755), unix.Mount("tmpfs", root, "tmpfs", unix.MS_NOSUID, "mode=755")); err != nil {
		return fmt.Errorf("mounting a new root: %w", err)
	}
	if err := furnish(root, j); err != nil {
		return err
	}
	if err := errors.Join(os.Chdir(root), unix.PivotRoot(".", ".")); err != nil {
		return fmt.Errorf("entering the new root: %w", err)
	}
	return errors.Join(unix.Unmount(".", unix.MNT_DETACH), os.Chdir("/"), remountReadOnly("/"))
}

func furnish(root string, j job) error {
	var err error
	for _, path := range j.Readable {
		err = errors.Join(err, bindReadOnly(path, root+path))
	}
	for _, device := range devices {
		err = errors.Join(err, bind(device, root+device, 0))
	}
	for name, target := range map[string]string{"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"} {
		err = errors.Join(err, os.Symlink("/proc/self/fd"+target, root+"/dev/"+name))
	}
	if err := errors.Join(err, bind(j.Home, root+j.Home, 0), os.Mkdir(root+"/proc", 0o755)); err != nil {
		return err
	}
	if err := unix.Mount("proc", root+"/proc", "proc", unix.MS_RDONLY|unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, ""); err != nil {
		return fmt.Errorf("mounting /proc: %w", err)
	}
	return nil
}

func bind(from, to string, flags uintptr) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	if info.IsDir() {
		err = os.MkdirAll(to, 0o755)
	} else {
		err = errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, nil, 0o644))
	}
	if err := errors.Join(err, unix.Mount(from, to, "", unix.MS_BIND|flags, "")); err != nil {
		return fmt.Errorf("binding %s: %w", from, err)
	}
	return nil
}

func bindReadOnly(from, to string) error {
	if target, err := os.Readlink(from); err == nil {
		return errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.Symlink(target, to))
	}
	if err := bind(from, to, unix.MS_REC); err != nil {
		return err
	}
	err := unix.MountSetattr(unix.AT_FDCWD, to, unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY})
	if err != nil { // before Linux 5.12
		return remountReadOnly(to)
	}
	return nil
}

// remountReadOnly repeats the mount's flags, which a user namespace may not clear.
func remountReadOnly(path string) error {
	var stat unix.Statfs_t
	if err := unix.Statfs(path, &stat); err != nil {
		return err
	}
	kept := uintptr(stat.Flags) & (unix.MS_NOSUID | unix.MS_NODEV | unix.MS_NOEXEC)
	return unix.Mount("", path, "", unix.MS_BIND|unix.MS_REMOUNT|unix.MS_RDONLY|kept, "")
}
