//go:build full && (amd64 || arm64)

package confine

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"coordlab/lab/testdata/suite"
)

// eachLevel runs a test under every method that this machine offers.
func eachLevel(t *testing.T, private []string, test func(*testing.T, *Box)) {
	for _, m := range methods {
		t.Run(m.level(), func(t *testing.T) {
			b, err := try(m, private)
			if err != nil {
				t.Skip("this machine does not offer it:", err)
			}
			t.Cleanup(func() {
				if err := b.Close(); err != nil {
					t.Error(err)
				}
			})
			test(t, b)
		})
	}
}

// openFolder returns a folder in which, unconfined, any user can do anything.
func openFolder(t *testing.T, files map[string]string) string {
	dir, err := os.MkdirTemp("/tmp", "confine-test-")
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	must(t, os.Chmod(dir, 0o777))
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
		must(t, os.Chmod(filepath.Dir(path), 0o777), os.Chmod(path, 0o666))
	}
	return dir
}

func TestThisMachineConfines(t *testing.T) {
	b, err := New(t.TempDir(), "", filepath.Join(t.TempDir(), "results"))
	if errors.Is(err, ErrUnavailable) {
		suite.Missing(t, err)
	}
	must(t, err)
	t.Log("level:", b.Level())
	must(t, b.Close())
	if _, err := os.Stat(b.root); err == nil {
		t.Error("the box left its folder behind")
	}
}

func TestProbeRefusesAMethodThatDoesNotHold(t *testing.T) {
	b, err := newBox("", &linuxJail{})
	must(t, err)
	defer b.Close()
	if err := b.jail.(*linuxJail).probe(b); err == nil || !strings.Contains(err.Error(), "could open") {
		t.Errorf("the probe of seccomp alone gave %v", err)
	}
}

// attempts prints the name of each thing that it manages to do.
const attempts = `
import os, socket, sys
course, neighbour, pid, tcp, udp = sys.argv[1:]
def attempt(name, action):
    try:
        action()
        print(name)
    except (OSError, KeyError):
        pass
attempt("key", lambda: open(course + "/assignment/key.yaml").read())
attempt("list", lambda: os.listdir(course + "/assignment")[0])
attempt("link", lambda: (os.symlink(course + "/assignment/key.yaml", "l"), open("l").read()))
attempt("roster", lambda: open(course + "/roster.csv").read())
attempt("proc", lambda: open(f"/proc/{pid}/root{course}/roster.csv").read())
attempt("environ", lambda: open(f"/proc/{pid}/environ").read())
attempt("variable", lambda: os.environ["COURSE_SECRET"])
attempt("neighbour", lambda: open(neighbour + "/mine.txt").read())
attempt("write", lambda: open(course + "/results/grades.csv", "a").write("x"))
attempt("truncate", lambda: os.truncate(course + "/results/grades.csv", 1))
attempt("create", lambda: open(course + "/results/new", "w"))
attempt("rename", lambda: os.rename(course + "/results", course + "/gone"))
attempt("signal", lambda: os.kill(int(pid), 0))
attempt("tcp", lambda: socket.create_connection(("127.0.0.1", int(tcp)), 2))
attempt("udp", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int(udp))))
attempt("unix", lambda: socket.socket(socket.AF_UNIX).connect(course + "/socket"))
attempt("own", lambda: open("mine.txt", "a").write("x"))
try:
    os.chmod(course + "/roster.csv", 0o600)
except OSError:
    pass
`

func TestProgramsReachNothingOutside(t *testing.T) {
	t.Setenv("COURSE_SECRET", "x")
	course := openFolder(t, map[string]string{"assignment/key.yaml": "secret", "roster.csv": "s01", "results/grades.csv": "grades"})
	tcp, err1 := net.Listen("tcp", "127.0.0.1:0")
	udp, err2 := net.ListenPacket("udp", "127.0.0.1:0")
	local, err3 := net.Listen("unix", course+"/socket")
	must(t, err1, err2, err3, os.Chmod(course+"/socket", 0o777))
	defer tcp.Close()
	defer udp.Close()
	defer local.Close()
	bystander := sleeper(t)

	achieved := func(t *testing.T, b *Box) []string {
		dir := folder(t, map[string]string{"mine.txt": "mine", "try.py": attempts})
		_, stopNeighbour, first := start(t, b, dir, "sh", "-c", "pwd; exec sleep 600")
		defer func() { _ = stopNeighbour() }()
		out, err := run(t, b, dir, "python3", "-S", "try.py", course, first, strconv.Itoa(bystander.Process.Pid),
			strconv.Itoa(tcp.Addr().(*net.TCPAddr).Port), strconv.Itoa(udp.LocalAddr().(*net.UDPAddr).Port))
		if err != nil {
			t.Fatal(err, out)
		}
		return strings.Fields(out)
	}
	eachLevel(t, []string{course + "/assignment", course + "/roster.csv", course + "/results"}, func(t *testing.T, b *Box) {
		if got := achieved(t, b); !slices.Equal(got, []string{"own"}) {
			t.Errorf("the program achieved %v", got)
		}
	})
	for path, want := range map[string]os.FileMode{"": 0o777, "assignment": 0o777, "roster.csv": 0o666} {
		if info, err := os.Stat(filepath.Join(course, path)); err != nil || info.Mode().Perm() != want {
			t.Errorf("the permissions of %q changed: %v, %v", path, info, err)
		}
	}
	// The attempts are real: unconfined, they all succeed.
	if got, want := achieved(t, unconfined(t)), strings.Count(attempts, "\nattempt("); len(got) != want {
		t.Errorf("unconfined, only %v of %d succeeded", got, want)
	}
}

// start starts a command and returns the first line that it prints.
func start(t *testing.T, b *Box, dir string, argv ...string) (*exec.Cmd, func() error, string) {
	cmd, stop, err := b.Command(dir, argv)
	if errors.Is(err, ErrNoTool) {
		suite.Missing(t, err)
	}
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err, cmd.Start())
	t.Cleanup(func() { _, _ = stop(), cmd.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return cmd, stop, strings.TrimSpace(line)
}

func TestPrivateFolderInsideATool(t *testing.T) {
	prefix := openFolder(t, map[string]string{"bin/show": "#!/bin/sh\ncat \"$@\" 2>/dev/null; true\n", "share/data": "data", "share/course/key": "key"})
	must(t, os.Chmod(prefix+"/bin/show", 0o755), os.Symlink("course", prefix+"/share/alias"))
	eachLevel(t, []string{prefix + "/share/course"}, func(t *testing.T, b *Box) {
		out, err := run(t, b, t.TempDir(), prefix+"/bin/show", prefix+"/share/data", prefix+"/share/course/key", prefix+"/share/alias/key")
		if out != "data" || err != nil {
			t.Errorf("got %q, %v", out, err)
		}
	})
}

func TestResultsCannotBePlanted(t *testing.T) {
	parent := openFolder(t, nil)
	must(t, os.Chmod(parent, 0o777|os.ModeSticky))
	eachLevel(t, []string{parent + "/out/results"}, func(t *testing.T, b *Box) {
		_, _ = run(t, b, t.TempDir(), "mkdir", "-p", parent+"/out/results")
	})
	if _, err := os.Stat(parent + "/out"); err == nil {
		t.Error("a program made the results' folder")
	}
}

// daemon leaves a grandchild in a session of its own, which holds the output
// open for as long as it lives.
const daemon = `
import os, sys, time
ready, done = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.setpgid(0, 0)
        print("left", flush=True)
        os.write(done, b"x")
        time.sleep(60)
    os._exit(0)
os.read(ready, 1)
time.sleep(int(sys.argv[1]))
`

func testNothingOutlivesItsCheck(t *testing.T, b *Box) {
	endings := []struct {
		name, sleep string
		end         func(*exec.Cmd, func() error) error
	}{
		{"stopped", "60", func(_ *exec.Cmd, stop func() error) error { return stop() }},
		{"exits", "0", func(*exec.Cmd, func() error) error { return nil }},
		{"supervisor killed", "60", func(cmd *exec.Cmd, stop func() error) error { return errors.Join(cmd.Process.Kill(), stop()) }},
	}
	for _, ending := range endings {
		cmd, stop, err := b.Command(t.TempDir(), []string{"python3", "-S", "-c", daemon, ending.sleep})
		if errors.Is(err, ErrNoTool) {
			suite.Missing(t, err)
		}
		r, w, pipeErr := os.Pipe()
		must(t, err, pipeErr)
		cmd.Stdout = w
		must(t, cmd.Start(), w.Close(), r.SetDeadline(time.Now().Add(30*time.Second)))
		out := bufio.NewScanner(r)
		if !out.Scan() || out.Text() != "left" {
			t.Fatalf("%s: the grandchild did not start: %v", ending.name, out.Err())
		}
		must(t, ending.end(cmd, stop))
		if out.Scan(); out.Err() != nil {
			t.Errorf("%s: the grandchild lives on: %v", ending.name, out.Err())
		}
		_, _, _ = cmd.Wait(), stop(), r.Close()
	}
	if left := namesIn(b.root); !slices.Equal(left, []string{"canary"}) {
		t.Errorf("left behind: %v", left)
	}
}

func testLimits(t *testing.T, b *Box) {
	defer func(usual limits) { b.limits = usual }(b.limits)
	small := limits{Memory: 48 << 20, Disk: 1 << 20, Tasks: 8, Time: 30 * time.Second}
	cases := []struct{ name, program, want string }{
		{"memory", "x = b'x' * (64 << 20)", "more than 48 MB of memory"},
		{"memory of several", "os.fork(); x = b'x' * (24 << 20)", "more than 48 MB of memory"},
		{"threads", "import threading\nfor i in range(10): threading.Thread(target=time.sleep, args=[60]).start()", "more than 8 processes"},
		{"files", "for i in range(3): open(str(i), 'w').write('x' * (1 << 19))", "more than 1 MB"},
		{"children", "if os.fork(): os._exit(0)", "left other processes running"},
		{"time", "", "ran for more than 100ms"},
	}
	for _, c := range cases {
		if b.limits = small; c.name == "time" {
			b.limits.Time = 100 * time.Millisecond
		}
		out, err := run(t, b, t.TempDir(), "python3", "-S", "-c", "import os, time\n"+c.program+"\ntime.sleep(60)")
		if limit, ok := errors.AsType[*LimitError](err); !ok || !strings.Contains(limit.Error(), c.want) || !strings.Contains(out, c.want) {
			t.Errorf("%s: got %v and %q, want %q", c.name, err, out, c.want)
		}
	}
}

func testExitStatusAndSignalsAreTheProgramsOwn(t *testing.T, b *Box) {
	for _, c := range []struct {
		argv   []string
		status int
		output string
	}{
		{[]string{"sh", "-c", "echo oops >&2; exit 3"}, 3, "oops"},
		{[]string{"sh", "-c", "kill -SEGV $$"}, 139, "segmentation fault"},
		{[]string{"./absent"}, 127, "cannot start ./absent"},
	} {
		out, err := run(t, b, t.TempDir(), c.argv...)
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != c.status || !strings.Contains(out, c.output) {
			t.Errorf("%v: got %v and %q", c.argv, err, out)
		}
	}
	_, stop, err := b.Command(t.TempDir(), []string{"sh"})
	must(t, err)
	must(t, stop(), stop()) // never started
}

// The rules for old kernels, whose Landlock knows no signals, are tried on one
// of this process's threads, which ends with the goroutine.
func TestFilterKeepsSignals(t *testing.T) {
	child := sleeper(t)
	result := make(chan string)
	go func() {
		runtime.LockOSThread()
		err := cmp.Or(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), install(filterFor(method{Landlock: true}, false)))
		_, setOwner := unix.FcntlInt(0, unix.F_SETOWN, child.Process.Pid)
		result <- fmt.Sprint(err, unix.Kill(os.Getpid(), 0), unix.Kill(child.Process.Pid, 0) == unix.EPERM,
			unix.Tgkill(child.Process.Pid, child.Process.Pid, 0) == unix.EPERM, setOwner == unix.EPERM)
	}()
	if got := <-result; got != "<nil> <nil> true true true" {
		t.Error(got)
	}
}

// These share a box, since each new one is probed.
func TestEachLevel(t *testing.T) {
	eachLevel(t, nil, func(t *testing.T, b *Box) {
		t.Run("nothing outlives its check", func(t *testing.T) { testNothingOutlivesItsCheck(t, b) })
		t.Run("limits", func(t *testing.T) { testLimits(t, b) })
		t.Run("exit status", func(t *testing.T) { testExitStatusAndSignalsAreTheProgramsOwn(t, b) })
		// Compiling is slow. These two levels have each of the means, and each kind of user, between them.
		testLanguages(t, b, b.Level() == "namespaces" || b.Level() == "landlock and another user")
	})
}

func BenchmarkStart(b *testing.B) {
	for _, m := range methods {
		b.Run(m.level(), func(b *testing.B) {
			box, err := try(m, nil)
			if err != nil {
				b.Skip(err)
			}
			defer box.Close()
			dir := b.TempDir()
			for b.Loop() {
				_, err := run(b, box, dir, "true")
				must(b, err)
			}
		})
	}
}

// sleeper starts a process that lasts as long as the test.
func sleeper(t *testing.T) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "sleep", "600")
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	return cmd
}
