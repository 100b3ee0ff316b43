package assignment

import (
	"path"
	"slices"
	"strings"
	"sync"

	"coordlab/lab"
)

// starters remembers each algorithm's starters by the extension of their source files.
var starters sync.Map

// starter returns the starter in the language of the program's file, or nil if it has none.
func (p *Program) starter(a lab.Algorithm) *lab.Starter {
	extension := strings.ToLower(path.Ext(p.File))
	find, _ := starters.LoadOrStore(a.Name()+extension, sync.OnceValue(func() *lab.Starter {
		for _, language := range lab.StarterLanguages() {
			if s, err := a.Starter(language); err == nil && path.Ext(s.Solution) == extension {
				return s
			}
		}
		return nil
	}))
	return find.(func() *lab.Starter)()
}

// Starter returns the files from which a student begins, by their paths in the student's folder.
// In a language without a starter there is only the program's file, and it is empty. The starter's
// lessons are left out, since a question may ask for their facts or hide one as a check.
func (p *Program) Starter(a lab.Algorithm) map[string][]byte {
	files := map[string][]byte{p.File: nil}
	s := p.starter(a)
	if s == nil {
		return files
	}
	for name, data := range s.Files {
		if name == s.Solution {
			files[p.File] = []byte(strings.ReplaceAll(pointAtCheck(string(data)), s.Solution, path.Base(p.File)))
		} else if path.Ext(name) != ".yaml" {
			files[path.Join(path.Dir(p.File), name)] = data
		}
	}
	return files
}

// pointAtCheck replaces the commands in a skeleton's comment that try it on the starter's lessons.
func pointAtCheck(skeleton string) string {
	var lines []string
	for line := range strings.Lines(skeleton) {
		if margin, command, _ := strings.Cut(line, "coordlab "); !strings.Contains(command, " scenarios/") {
			lines = append(lines, line)
		} else if line = margin + "coordlab check\n"; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "")
}

// With returns a source file together with the starter's code that it needs beside it.
func (p *Program) With(source []byte, a lab.Algorithm) map[string][]byte {
	files := p.Starter(a)
	files[p.File] = source
	return files
}
