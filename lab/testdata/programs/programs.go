// Package programs holds students' programs, right and wrong, for the tests of the lab and the
// grader. Nothing that ships imports it.
package programs

import (
	"embed"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"gopkg.in/yaml.v3"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

//go:embed correct styles languages variants own wrong.yaml mutate.py
var files embed.FS

// A Program is a solution to go into a starter.
type Program struct {
	Name, Algorithm, Language, Source string

	Search string // a scenario to explore that tells right from wrong, if the algorithm has one
	Fault  string // for a wrong program: how the violated property's name begins, or part of its failure
}

// Correct lists a program for each algorithm, and then those in other styles and languages.
// Their runs give the built-in algorithm's facts.
func Correct(t testing.TB) []Program { return inFolders(t, "correct", "styles", "languages") }

// Variants lists right programs whose runs differ from the built-in algorithm's, as their clocks,
// timers or messages do.
func Variants(t testing.TB) []Program { return inFolders(t, "variants") }

// Own returns a program for an algorithm that the lab does not have. Its file's name begins with
// the problem's, as mutex.raymond.py does.
func Own(t testing.TB, name string) Program {
	parts := strings.Split(name, ".")
	return Program{Name: name, Algorithm: parts[0], Language: strings.Replace(parts[2], "py", "python", 1), Source: read(t, "own/"+name)}
}

func inFolders(t testing.TB, folders ...string) []Program {
	var all []Program
	table := mistakes(t)
	for _, folder := range folders {
		names, _ := fs.Glob(files, folder+"/*.*")
		for _, name := range names {
			parts := strings.Split(path.Base(name), ".")
			p := Program{Name: path.Base(name), Algorithm: parts[0], Language: "python", Source: read(t, name)}
			if folder == "languages" {
				p.Language = parts[1]
			}
			if search := table[p.Algorithm].Search; search != "" {
				p.Search = "algorithm: " + p.Algorithm + "\n" + search
			}
			all = append(all, p)
		}
	}
	return all
}

// Find returns the correct program in the file with that name, such as maekawa.py.
func Find(t testing.TB, name string) Program {
	all := Correct(t)
	return all[slices.IndexFunc(all, func(p Program) bool { return p.Name == name })]
}

// Wrong lists programs that each have one mistake.
func Wrong(t testing.TB) []Program {
	var all []Program
	table := mistakes(t)
	for _, algorithm := range slices.Sorted(maps.Keys(table)) {
		right, edits := Find(t, algorithm+".py"), table[algorithm].Mistakes
		for _, name := range slices.Sorted(maps.Keys(edits)) {
			p := right.Edited(t, edits[name][0], edits[name][1])
			p.Name, p.Fault = algorithm+" "+name, edits[name][2]
			all = append(all, p)
		}
	}
	return all
}

// Edited returns the program with one piece of its source replaced.
func (p Program) Edited(t testing.TB, old, replacement string) Program {
	if n := strings.Count(p.Source, old); n != 1 {
		t.Fatalf("%s has %q %d times, not once", p.Name, old, n)
	}
	p.Source = strings.Replace(p.Source, old, replacement, 1)
	return p
}

type entry struct {
	Search   string
	Mistakes map[string][3]string
}

func mistakes(t testing.TB) (table map[string]entry) {
	must(t, yaml.Unmarshal([]byte(read(t, "wrong.yaml")), &table))
	return table
}

func read(t testing.TB, name string) string {
	text, err := files.ReadFile(name)
	must(t, err)
	return string(text)
}

// Write writes the program's starter into a folder. If it has a Source, that replaces the skeleton.
func (p Program) Write(t testing.TB, folder string) {
	algorithm, err := lab.FindAlgorithm(p.Algorithm)
	must(t, err)
	starter, err := algorithm.Starter(p.Language)
	must(t, err)
	if p.Source != "" {
		starter.Files[starter.Solution] = []byte(p.Source)
	}
	for name, content := range starter.Files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
}

// Build writes and compiles the program in a new folder, and returns the command that runs it.
func (p Program) Build(t testing.TB) []string {
	folder := t.TempDir()
	p.Write(t, folder)
	switch p.Language {
	case "go":
		Compile(t, folder, "go", "build", "-ldflags=-s -w", "-o", "solution.exe", ".")
		return []string{filepath.Join(folder, "solution.exe")}
	case "java":
		Javac(t, folder, "Solution.java")
		return Java(t, folder, "Solution")
	}
	return []string{Python(t), "-S", filepath.Join(folder, "solution.py")}
}

// Compile runs a tool in a folder, and fails the test if the tool does.
func Compile(t testing.TB, folder, tool string, args ...string) {
	cmd := exec.Command(Need(t, tool), args...)
	cmd.Dir = folder
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, out)
	}
}

// Javac compiles files of a folder. Its options and Java's halve the cost of a short life.
func Javac(t testing.TB, folder string, files ...string) {
	options := []string{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-encoding", "UTF-8", "-d", "classes"}
	Compile(t, folder, "javac", append(options, files...)...)
}

// Java returns the command that runs a class which Javac made.
func Java(t testing.TB, folder, class string) []string {
	return []string{Need(t, "java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", filepath.Join(folder, "classes"), class}
}

// Need finds a tool. Without it the test is skipped, or in CI fails.
func Need(t testing.TB, tool string) string {
	found, err := exec.LookPath(tool)
	if err != nil {
		suite.Missing(t, err)
	}
	return found
}

// Interpreter asks python3 for its own path.
var Interpreter = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
})

// Python finds the interpreter itself, since a version manager's wrapper is slow to start.
func Python(t testing.TB) string {
	Need(t, "python3")
	found, err := Interpreter()
	must(t, err)
	return string(found)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
