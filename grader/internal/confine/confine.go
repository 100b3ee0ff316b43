// Package confine runs students' programs so that they cannot read the
// assignment or each other's work, change results, use the network, or outlive
// their check. docs/confinement.md describes the levels.
//
// It needs nothing installed: on Linux the running binary starts itself again
// as a supervisor, which this package's init function takes over before main.
// That works in any program or test that imports it.
package confine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"coordlab/internal/lazy"
)

// The limits apply to a command and everything that it starts, together.
const (
	// MaxMemory is the most resident memory, in bytes.
	MaxMemory = 512 << 20
	// MaxTasks is the most processes and threads.
	MaxTasks = 256
	// MaxDisk is the most bytes in its files.
	MaxDisk = 256 << 20
	// MaxTime is the longest that it may live. Whoever talks to it has a much
	// shorter limit for each answer.
	MaxTime = 10 * time.Minute
	// MaxBuildTime takes the place of MaxTime for Build.
	MaxBuildTime = 2 * time.Minute
	// MaxBuildOutput is how many bytes of a build's messages are kept.
	MaxBuildOutput = 16 << 10
)

type limits struct {
	Memory, Disk int64
	Tasks        int
	Time         time.Duration
}

var (
	// ErrUnavailable is wrapped by New's error when this system offers no way
	// to confine. Programs may then be run only if the user says so.
	ErrUnavailable = errors.New("students' programs cannot be confined here")
	// ErrNoTool is wrapped when a command's interpreter or compiler cannot be
	// used. That is the machine's fault and not the student's.
	ErrNoTool = errors.New("cannot run")
)

// A LimitError says which limit ended a command, in words for the student.
type LimitError struct {
	reason string
	// OnTime means that the limit was one of the wall clock, which a busy machine can pass too.
	OnTime bool
}

func (e *LimitError) Error() string { return "the program was stopped: " + e.reason }

// A Box starts commands at one level of confinement. It is safe for concurrent
// use, and its commands are confined from each other too.
type Box struct {
	root    string // holds a folder for each running command
	limits  limits
	jail    jail
	tools   sync.Map // by name, a func() (tool, error) that looks it up once
	goCache func() (string, error)
	ctx     context.Context // ends the work that commands share
}

// A jail is a way to confine.
type jail interface {
	level() string
	// reaches reports whether a confined program could get to a tool's file.
	reaches(path string) bool
	// command returns a command that runs the job, and a function that ends it.
	command(j job) (*exec.Cmd, func() error, error)
	close() error
}

// A job is one command, ready to be confined.
type job struct {
	Path     string // absolute, or relative to the work folder
	Argv     []string
	Env      []string
	Home     string   // the only place that it may write; it holds work and tmp
	Readable []string // what it needs beside the system's own folders
	Limits   limits
	IsBuild  bool // a build may leave helpers running, which are killed without blame
}

func (j job) work() string { return filepath.Join(j.Home, "work") }
func (j job) temp() string { return filepath.Join(j.Home, "tmp") }

// New returns a box at the strongest level that holds when it is tried.
//
// Private are the files and folders that programs must never reach: the
// assignment's folder, the submissions, the roster, the results. They need not
// exist yet. Close the box before writing the results.
func New(private ...string) (*Box, error) {
	var paths []string
	for _, path := range private {
		if path != "" {
			paths = append(paths, RealPath(path))
		}
	}
	return newConfined(paths)
}

// Unconfined returns a box that confines nothing and limits only a build's
// time. Its commands still run in a copy of their folder.
func Unconfined() (*Box, error) { return newBox("", noJail{}) }

func newBox(parent string, j jail) (*Box, error) {
	root, err := os.MkdirTemp(parent, "coordlab-box-")
	if err != nil {
		return nil, err
	}
	b := &Box{root: RealPath(root), ctx: context.Background(), jail: j, limits: limits{MaxMemory, MaxDisk, MaxTasks, MaxTime}}
	b.goCache = sync.OnceValues(b.compileStandardLibrary)
	return b, nil
}

// Level names the level that was reached: "namespaces", "landlock" or "none",
// with " and another user" added where that applies, or "another user" alone.
func (b *Box) Level() string { return b.jail.level() }

// StopWith lets ctx end the work that commands share. Call it before the first command.
func (b *Box) StopWith(ctx context.Context) { b.ctx = ctx }

// Close removes the box's files. Stop its commands first.
func (b *Box) Close() error { return errors.Join(b.jail.close(), remove(b.root)) }

// Command returns a command that runs argv in a copy of dir, so nothing that
// one run writes reaches the next. The caller attaches pipes, starts it and
// waits for it, and changes nothing else in it.
//
// Call stop when done with it, before or after Wait, even if it never
// started. Stop kills everything that the command spawned and removes the copy.
// It returns a *LimitError if a limit had ended the command (the same words are
// on its standard error), and any other error if confinement itself failed.
func (b *Box) Command(dir string, argv []string) (cmd *exec.Cmd, stop func() error, err error) {
	j, err := b.prepare(dir, argv)
	if err != nil {
		return nil, nil, err
	}
	cmd, end, err := b.jail.command(j)
	if err != nil {
		return nil, nil, errors.Join(err, remove(j.Home))
	}
	return cmd, sync.OnceValue(func() error {
		defer discard(j.Home)
		return end()
	}), nil
}

func (b *Box) prepare(dir string, argv []string) (job, error) {
	if len(argv) == 0 {
		return job{}, fmt.Errorf("%w an empty command", ErrNoTool)
	}
	home, err := os.MkdirTemp(b.root, "run-")
	if err != nil {
		return job{}, err
	}
	j := job{Argv: argv, Home: home, Limits: b.limits}
	if err := errors.Join(os.CopyFS(j.work(), os.DirFS(dir)), os.Mkdir(j.temp(), 0o700), b.equip(&j)); err != nil {
		return job{}, errors.Join(err, remove(home))
	}
	return j, nil
}

var workFolder = lazy.Regexp(`(?:[A-Z]:)?[^\s"'(=]*coordlab-box-\d+[/\\]run-\d+[/\\](?:work[/\\]?)?`)

// Tidy takes the name of a command's throw-away folder out of its messages, so
// that a traceback reads the same in every run.
func Tidy(text string) string { return workFolder().ReplaceAllString(text, "") }
