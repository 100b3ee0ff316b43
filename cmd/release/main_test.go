//go:build full

package main

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// unpackRelease makes a release for some targets, and unpacks each archive that matches its checksum.
// The test goes on in that folder.
func unpackRelease(t *testing.T, targets ...string) (dist string) {
	dist = t.TempDir()
	t.Chdir("../..")
	if err := release("1.2.3", dist, targets); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dist)
	sums, err := os.ReadFile("SHA256SUMS")
	if err != nil {
		t.Fatal(err)
	}
	names := []string{"coordlab-course-1.2.3.zip"}
	for _, target := range targets {
		program := programArchive("1.2.3", target)
		names = append(names, program.name+program.extension)
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name); err != nil || !strings.Contains(string(sums), want) {
			t.Fatalf("SHA256SUMS lacks %q (%v)", want, err)
		}
		if err := unpack(name); err != nil {
			t.Fatal(err)
		}
	}
	return dist
}

func TestAReleaseWorksAwayFromTheClone(t *testing.T) {
	if built := os.Getenv("COORDLAB_PAGE"); built != "" {
		buildPage = func(_, path string) ([]byte, error) {
			page, err := os.ReadFile(built)
			return page, errors.Join(err, os.WriteFile(path, page, 0o644))
		}
	}
	target := runtime.GOOS + "/" + runtime.GOARCH
	dist, program := unpackRelease(t, target), programArchive("1.2.3", target)
	sums, _ := os.ReadFile("SHA256SUMS") // unpacking has read it
	for _, path := range []string{pageFile, filepath.Join(program.name, pageFile)} {
		if page, err := os.ReadFile(path); err != nil || !strings.Contains(string(sums), fmt.Sprintf("%x  %s", sha256.Sum256(page), pageFile)) {
			t.Errorf("%s is not the page of SHA256SUMS (%v)", path, err)
		}
	}
	commands := map[string]string{
		"--version":                           "1.2.3",
		"run three-generals":                  "majority(v, u) = ⊥",
		"explore four-generals --format json": `"verdict": "holds"`,
	}
	for _, topic := range []string{"detectors", "mutex", "elections", "consensus", "generals"} {
		commands[fmt.Sprintf("grade %[1]s/assignment.yaml %[1]s/submissions --roster roster.csv --student s01 --format json", topic)] = `"student": "s01"`
	}
	for args, want := range commands {
		cmd := exec.Command(filepath.Join(dist, program.name, "coordlab"), strings.Fields(args)...)
		cmd.Dir = "coordlab-course-1.2.3"
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
			t.Errorf("coordlab %s does not print %q (%v):\n%s", args, want, err, out)
		}
	}
}

func unpack(name string) error {
	if filepath.Ext(name) != ".zip" {
		return exec.Command("tar", "-xzf", name).Run()
	}
	files, err := zip.OpenReader(name)
	if err != nil {
		return err
	}
	defer files.Close()
	return os.CopyFS(".", files)
}

func TestTheCoursePackIsWhole(t *testing.T) {
	course, err := filepath.Abs("../../grader/course")
	if err != nil {
		t.Fatal(err)
	}
	unpackRelease(t)
	err = fs.WalkDir(os.DirFS(course), ".", func(name string, _ fs.DirEntry, err error) error {
		_, missing := os.Stat(filepath.Join("coordlab-course-1.2.3", name))
		return errors.Join(err, missing)
	})
	if err != nil {
		t.Error(err)
	}
}
