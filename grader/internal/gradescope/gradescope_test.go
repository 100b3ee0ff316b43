//go:build full

package gradescope

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// The stand-in for coordlab is a program of the same path that imports nothing.
func TestCheckBinary(t *testing.T) {
	dir := t.TempDir()
	err := errors.Join(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module coordlab/cmd/coordlab\n"), 0o600),
		os.WriteFile(filepath.Join(dir, "main.go"), []byte("package main\nfunc main() {}\n"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-o", "linux")
	build.Dir, build.Env = dir, append(os.Environ(), "GOOS=linux", "GOARCH=amd64")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	// A program says what it was built for, so another system's needs no second compiler.
	program, err := os.ReadFile(filepath.Join(dir, "linux"))
	other := bytes.ReplaceAll(program, []byte("GOOS=linux"), []byte("GOOS=plan9"))
	if err := errors.Join(err, os.WriteFile(filepath.Join(dir, "plan9"), other, 0o600)); err != nil {
		t.Fatal(err)
	}
	for system, want := range map[string]string{"linux": "<nil>", "plan9": "is for plan9 on amd64"} {
		if err := checkBinary(filepath.Join(dir, system)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", system, err)
		}
	}
	if self, _ := os.Executable(); !strings.Contains(fmt.Sprint(checkBinary(self)), "is not the coordlab program") {
		t.Error("another Go program was accepted")
	}
}

func TestLayOut(t *testing.T) {
	b := Bundle{Settings: Settings{Assignment: filepath.Join("c", "hw", "a.yaml")}, Files: []string{"./x/r.yaml", "../s.yaml"}}
	files, packed, err := b.layOut()
	want := map[string]string{
		"assignment/_/a.yaml": b.Assignment, "assignment/_/x/r.yaml": filepath.Join("c", "hw", "x", "r.yaml"),
		"assignment/s.yaml": filepath.Join("c", "s.yaml"),
	}
	if !reflect.DeepEqual(files, want) || packed.Assignment != "assignment/_/a.yaml" {
		t.Errorf("got %v, %v, %v", files, packed, err)
	}
	b.Files = []string{"/home/r.yaml"}
	if _, _, err := b.layOut(); err == nil {
		t.Error("an absolute path was accepted")
	}
}

func TestSetupInstallsWhatCommandsUse(t *testing.T) {
	b := Bundle{Commands: [][]string{{"sh", "-c", "go build"}, {"./a"}, nil, {"python3", "a.py"}, {"racket", "a.rkt"}, {"java", "A"}}}
	if got := strings.TrimPrefix(b.setup(), setupScript); got != "need go golang-1.22-go\nneed java openjdk-17-jdk-headless\nneed python3 python3\n" {
		t.Errorf("got %q", got)
	}
	if got := b.Uninstalled(); !reflect.DeepEqual(got, []string{"racket"}) {
		t.Errorf("got %q", got)
	}
}
