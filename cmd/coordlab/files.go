package main

import (
	"errors"
	"os"
	"path/filepath"
)

// writeFile replaces a file whole, so that an interrupted command leaves the old one intact.
func writeFile(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644) // a link or a device, such as /dev/stdout, stays what it is
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".coordlab-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Close(), os.Chmod(draft.Name(), 0o644)); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
