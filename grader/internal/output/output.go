// Package output replaces a file or a folder of results whole, so that a run
// that fails or is interrupted leaves the last results as they were.
package output

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// File replaces the file at path with what write writes, making its folder if
// need be. If write fails, the old file stays.
func File(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file; name a file to write", path)
	}
	path, draft, err := prepare(path)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft)
	buffered := bufio.NewWriter(f)
	if err := errors.Join(write(buffered), buffered.Flush(), f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// prepare returns where path really lies, and an unused name beside it: a
// rename is atomic only within one file system.
func prepare(path string) (target, draft string, err error) {
	if target, err = filepath.Abs(path); err != nil {
		return "", "", err
	}
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	parent := filepath.Dir(target)
	return target, filepath.Join(parent, ".coordlab-draft-"+rand.Text()), os.MkdirAll(parent, 0o777)
}
