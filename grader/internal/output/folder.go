package output

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// manifest lists, one to a line, the files of a folder that we wrote.
const manifest = ".coordlab-output"

// Folder replaces the folder at path with what fill puts in the empty folder
// that it is given. If fill fails, the old folder stays.
//
// Path must be new, empty, or written by Folder before. Files that someone has
// added to it since, such as adjustments.csv, are kept, even in place of a new
// file of the same name.
func Folder(path string, fill func(dir string) error) error {
	if err := CheckFolder(path); err != nil {
		return err
	}
	path, draft, err := prepare(path)
	if err != nil {
		return err
	}
	if err := os.Mkdir(draft, 0o777); err != nil {
		return fmt.Errorf("cannot write beside %s: %w", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(draft)
	old, statErr := os.Stat(path)
	if statErr != nil {
		if old, err = os.Stat(draft); err != nil {
			return err
		}
	}
	// The draft is private while it is written, and then has the permissions
	// of the folder that it replaces. Not every file system keeps any.
	_ = os.Chmod(draft, 0o700)
	if err := fill(draft); err != nil {
		return err
	}
	if err := finish(draft, path); err != nil {
		return err
	}
	_ = os.Chmod(draft, old.Mode())
	if statErr != nil {
		return os.Rename(draft, path)
	}
	return swap(draft, path)
}

// CheckFolder returns the error with which Folder would refuse path, so that a
// command can fail before its long work instead of after it.
func CheckFolder(path string) error {
	entries, err := os.ReadDir(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("%s cannot be the output folder: %w", path, errors.Unwrap(err))
	case isWorkingFolder(path):
		return fmt.Errorf("%s is the current folder, which cannot be replaced; name a folder inside it", path)
	case len(entries) > 0 && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == manifest }):
		return fmt.Errorf("%s holds files that coordlab did not write; name a new or empty folder", path)
	}
	return nil
}

func isWorkingFolder(path string) bool {
	here, _ := os.Stat(".")
	there, _ := os.Stat(path)
	return os.SameFile(here, there)
}

// finish gives the draft its manifest, and the files added to the old folder.
func finish(draft, old string) error {
	written, err := filesIn(draft)
	if err != nil {
		return err
	}
	added, err := addedTo(old)
	if err != nil {
		return err
	}
	for _, name := range added {
		if err := keep(filepath.Join(old, name), filepath.Join(draft, name)); err != nil {
			return fmt.Errorf("cannot keep %s, which coordlab did not write; move it away: %w", filepath.Join(old, name), err)
		}
	}
	written = without(written, added)
	return os.WriteFile(filepath.Join(draft, manifest), []byte(strings.Join(written, "\n")+"\n"), 0o666)
}

func addedTo(dir string) ([]string, error) {
	present, err := filesIn(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	listed, _ := os.ReadFile(filepath.Join(dir, manifest)) // without it, everything is kept
	return without(present, append(strings.Split(string(listed), "\n"), manifest)), err
}

func without(names, unwanted []string) []string {
	slices.Sort(unwanted)
	return slices.DeleteFunc(names, func(name string) bool {
		_, found := slices.BinarySearch(unwanted, name)
		return found
	})
}

func filesIn(dir string) ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// keep puts a file in the draft without taking it out of the old folder.
func keep(from, to string) error {
	if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o777), os.RemoveAll(to)); err != nil {
		return err
	}
	if os.Link(from, to) == nil {
		return nil
	}
	data, err := os.ReadFile(from) // memory sticks and shared drives have no hard links
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o666)
}

// swapByRenaming leaves the old folder under the draft's name. If the process
// dies between the renames, the old results are whole, in "path.previous-…".
func swapByRenaming(draft, path string) error {
	previous := path + ".previous-" + rand.Text()[:8]
	if err := os.Rename(path, previous); err != nil {
		return fmt.Errorf("cannot replace %s; close its files, or name a folder inside it: %w", path, errors.Unwrap(err))
	}
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, os.Rename(previous, path))
	}
	return os.Rename(previous, draft)
}
