//go:build full

package confine

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"coordlab/lab/testdata/suite"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func unconfined(t *testing.T) *Box {
	if runtime.GOOS == "windows" {
		t.Skip("these tests use a Unix shell")
	}
	b, err := Unconfined()
	must(t, err)
	t.Cleanup(func() { must(t, b.Close()) })
	return b
}

func run(t testing.TB, b *Box, dir string, argv ...string) (string, error) {
	cmd, stop, err := b.Command(dir, argv)
	if errors.Is(err, ErrNoTool) {
		suite.Missing(t, err)
	}
	must(t, err)
	out, err := cmd.CombinedOutput()
	return string(out), cmp.Or(stop(), err)
}

func testLanguages(t *testing.T, b *Box, compiledToo bool) {
	for _, c := range []struct{ file, source, build, run string }{
		{"a.py", "import json, tempfile; tempfile.TemporaryFile(); print(json.dumps(42))", "", "python3 a.py"},
		{"a.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(42) }", "go build -o a a.go", "./a"},
		{"A.java", "class A { public static void main(String[] a) { System.out.println(42); } }", "javac A.java", "java A"},
	} {
		if c.build != "" && !compiledToo {
			continue
		}
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			dir := folder(t, map[string]string{c.file: c.source})
			if c.build != "" {
				out, err := b.Build(t.Context(), dir, strings.Fields(c.build))
				if errors.Is(err, ErrNoTool) {
					suite.Missing(t, err)
				} else if err != nil {
					t.Fatal(err, out)
				}
			}
			if out, err := run(t, b, dir, strings.Fields(c.run)...); out != "42\n" || err != nil {
				t.Errorf("got %q, %v", out, err)
			}
		})
	}
}

func TestARunLeavesNothingForTheNext(t *testing.T) {
	b, dir := unconfined(t), folder(t, map[string]string{"log": "a"})
	for range 2 {
		if out, err := run(t, b, dir, "sh", "-c", "printf b >> log; cat log"); out != "ab" || err != nil {
			t.Errorf("got %q, %v", out, err)
		}
	}
}

func TestBuild(t *testing.T) {
	b, dir := unconfined(t), t.TempDir()
	outside := folder(t, map[string]string{"key": "secret"})
	build := func(ctx context.Context, script string) (string, error) {
		return b.Build(ctx, dir, []string{"sh", "-c", script})
	}
	_, err := build(t.Context(), "mkdir out; echo made > out/a; ln -s "+outside+"/key link")
	must(t, err)
	if _, err := build(t.Context(), "cd ..; rm -r work; ln -s "+outside+" work"); !errors.Is(err, ErrBuildFailed) {
		t.Errorf("a link in place of the folder gave %v", err)
	}
	out, err := build(t.Context(), `touch half; echo "$PWD/a.go:1: wrong"; head -c 100000 /dev/zero; exit 1`)
	if !errors.Is(err, ErrBuildFailed) || !strings.HasPrefix(out, "a.go:1: wrong") || len(out) > MaxBuildOutput {
		t.Errorf("a failing build gave %v and %d bytes: %.40q", err, len(out), out)
	}
	if got, _ := run(t, b, dir, "sh", "-c", "ls; cat out/a"); got != "out\nmade\n" {
		t.Errorf("the folder has %q", got)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := build(cancelled, "sleep 600"); err != context.Canceled {
		t.Errorf("a cancelled build gave %v", err)
	}
	if _, err := b.Build(t.Context(), dir, []string{"no-such-compiler"}); !errors.Is(err, ErrNoTool) || errors.Is(err, ErrBuildFailed) {
		t.Errorf("a missing compiler gave %v", err)
	}
}

func TestTheWaysOfWindows(t *testing.T) {
	b, bin := unconfined(t), t.TempDir()
	onWindows = true
	t.Cleanup(func() { onWindows = false })
	script := func(name, text string) {
		must(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+text), 0o700))
	}
	script("python3", "exit 49") // 9009, as Unix keeps it
	script("ra", `echo "${0##*/}"`)
	t.Setenv("PATH", bin)
	if _, err := b.findTool("python3"); !errors.Is(err, ErrNoTool) || !strings.Contains(err.Error(), "placeholder") {
		t.Errorf("a placeholder alone gave %v", err)
	}
	script("py", "echo /real/python")
	if found, err := b.findTool("python3"); err != nil || found.path != "/real/python" {
		t.Errorf("got %v, %v", found, err)
	}
	if out, err := run(t, b, bin, "./ra"); out != "ra.exe\n" || err != nil {
		t.Errorf("a program without an extension ran as %q: %v", out, err)
	}
}
