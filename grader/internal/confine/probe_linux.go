//go:build amd64 || arm64

package confine

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// A probe tries, from inside, what a program must not be able to do. Kernels
// and containers weaken each of our means in their own ways, often in silence.
type probe struct {
	Canary  string // a file that, but for us, anyone could read and change
	Private []string
	Grader  int
}

const canaryMode = 0o666

func (l *linuxJail) probe(b *Box) error {
	p := probe{Canary: filepath.Join(b.root, "canary"), Grader: os.Getpid()}
	home, err := os.MkdirTemp(b.root, "run-")
	if err != nil {
		return err
	}
	defer discard(home)
	j := job{Home: home, Limits: b.limits}
	if err := errors.Join(os.Mkdir(j.work(), 0o700), os.WriteFile(p.Canary, nil, 0), os.Chmod(p.Canary, canaryMode)); err != nil {
		return err
	}
	l.private = append(l.private, p.Canary)
	p.Private = l.private
	cmd, end, err := l.supervised(spec{Job: j, Probe: &p})
	if err != nil {
		return err
	}
	err = cmd.Run()
	if err := cmp.Or(end(), err); err != nil {
		return err
	}
	if info, err := os.Stat(p.Canary); err != nil || info.Mode()&0o600 != 0o600 {
		return errors.New("a program could change the permissions of private files")
	}
	return nil
}

// run is called on the launcher's restricted thread.
func (p probe) run(s spec) error {
	if err := os.WriteFile(filepath.Join(s.Job.work(), "file"), nil, 0o600); err != nil {
		return fmt.Errorf("a program could not write in its own folder: %w", err)
	}
	for _, path := range p.Private {
		if opens(path, os.O_RDONLY) && !isSkeleton(path, s) || opens(path, os.O_WRONLY) {
			return fmt.Errorf("a program could open %s", path)
		}
	}
	_ = os.Chmod(p.Canary, 0) // the grader looks at what came of it
	if _, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0); err == nil {
		return errors.New("a program could use the network")
	}
	if s.Method.Namespaces && os.Getppid() != 1 || !s.Method.Namespaces && unix.Kill(p.Grader, 0) == nil {
		return errors.New("a program could signal the grader")
	}
	return nil
}

func opens(path string, flag int) bool {
	f, err := os.OpenFile(path, flag|unix.O_NONBLOCK, 0)
	if err == nil {
		f.Close()
	}
	return err == nil
}

// isSkeleton reports whether path is a folder that the new root has only
// because something that the job may use lies below it.
func isSkeleton(path string, s spec) bool {
	return s.Method.Namespaces && slices.ContainsFunc(append(s.Job.Readable, s.Job.Home), func(p string) bool { return p != path && within(p, path) })
}
