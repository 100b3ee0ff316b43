package submission

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"coordlab/internal/lazy"
)

// The limits on what Sources reads.
const (
	maxSources    = 300
	maxSourceSize = 16 << 20 // bytes in all of them
)

// Paths lists every file, as File.Path would name it.
func (f *Files) Paths() (paths []string) {
	for _, it := range f.files {
		paths = append(paths, it.name)
	}
	return paths
}

// Sources returns the files with one of the extensions, which are in lower case. Past a limit it
// returns those read so far, and an error.
func (f *Files) Sources(extensions ...string) (sources []File, err error) {
	var size uint64
	for _, it := range f.files {
		if !slices.Contains(extensions, strings.ToLower(path.Ext(it.name))) || it.size > MaxFileSize {
			continue
		}
		if size += it.size; size > maxSourceSize || len(sources) == maxSources {
			return sources, fmt.Errorf("there are more than %d source and text files, or more than %d MB of them", maxSources, maxSourceSize>>20)
		}
		data, err := it.read()
		if err != nil {
			return sources, unreadable(it.name, err)
		}
		sources = append(sources, File{Path: it.name, Data: data})
	}
	return sources, nil
}

var copyMarks = lazy.Regexp(`(?i)` + copySuffix + `(\.\w+)$`)

// Original takes the marks of a copy out of a file's name: helper-1.py was helper.py.
func Original(name string) string { return copyMarks().ReplaceAllString(name, "$1") }

// Spells reports whether Find would take a file for name.
func Spells(file, name string) bool {
	return spellings(path.Base(name)).MatchString(strings.ToLower(path.Base(file)))
}
