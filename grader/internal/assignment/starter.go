package assignment

import (
	"maps"
	"path"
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
// In a language without a starter there is only the program's file, and it is empty.
func (p *Program) Starter(a lab.Algorithm) map[string][]byte {
	files := map[string][]byte{p.File: nil}
	s := p.starter(a)
	if s == nil {
		return files
	}
	for name, data := range s.Files {
		if name == s.Solution {
			name, data = path.Base(p.File), []byte(strings.ReplaceAll(string(data), s.Solution, path.Base(p.File)))
		}
		files[path.Join(path.Dir(p.File), name)] = data
	}
	return files
}

// With returns a source file together with the starter's code that it needs beside it.
func (p *Program) With(source []byte, a lab.Algorithm) map[string][]byte {
	files := p.Starter(a)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return path.Ext(name) == ".yaml" })
	files[p.File] = source
	return files
}
