package main

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAReleaseWorksAwayFromTheClone(t *testing.T) {
	for _, name := range []string{"tar", "python3"} {
		if _, err := exec.LookPath(name); err != nil && os.Getenv("CI") != "true" {
			t.Skipf("this test needs %s", name)
		}
	}
	dist, target := t.TempDir(), runtime.GOOS+"/"+runtime.GOARCH
	t.Chdir("../..")
	if err := release("1.2.3", dist, []string{target}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dist)
	program := programArchive("1.2.3", target)
	sums, err := os.ReadFile("SHA256SUMS")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{program.name + program.extension, "coordlab-course-1.2.3.zip"} {
		data, err := os.ReadFile(name)
		if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name); err != nil || !strings.Contains(string(sums), want) {
			t.Fatalf("SHA256SUMS lacks %q (%v)", want, err)
		}
		if err := unpack(name); err != nil {
			t.Fatal(err)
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
