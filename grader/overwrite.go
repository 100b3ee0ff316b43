package grader

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/confine"
)

// spareInputs refuses an output that is an input or holds one, since outputs are replaced whole.
func spareInputs(flag, out string, inputs ...string) error {
	for _, input := range inputs {
		if isInside(input, out) {
			return fmt.Errorf("%s %s would replace %s, which is an input\n    give %[1]s another path", flag, out, input)
		}
	}
	return nil
}

// isInside reports whether path is dir or lies in it, under whatever name. An empty path is nowhere.
func isInside(path, dir string) bool {
	if path == "" || dir == "" {
		return false
	}
	path, dir = confine.RealPath(path), confine.RealPath(dir)
	target, _ := os.Stat(dir) // if it is not there yet, the names decide
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if here, _ := os.Stat(path); path == dir || os.SameFile(here, target) {
			return true
		}
	}
	return false
}

func holdsResults(dir string) bool { return dir != "" && exists(filepath.Join(dir, resultsFile)) }

func holdsHandouts(dir string) bool {
	found, _ := fs.Glob(os.DirFS(dir), "*/"+assignment.PublicFile) // the pattern is sound
	return len(found) > 0 && !holdsResults(dir)
}
