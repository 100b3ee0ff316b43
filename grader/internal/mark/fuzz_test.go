//go:build full

package mark

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/submission"
)

// sameFile is a submission that has the same text under every name.
type sameFile []byte

func (f sameFile) Find(name string, _ ...string) (submission.File, error) {
	return submission.File{Path: name, Data: f}, nil
}

func FuzzSubmission(f *testing.F) {
	a, err := assignment.Read("../../sample/assignment.yaml")
	if err != nil {
		f.Fatal(err)
	}
	tasks, err := a.Tasks("s01")
	if err != nil {
		f.Fatal(err)
	}
	seeds, _ := filepath.Glob("../../sample/submissions/s0[124]/*")
	for _, name := range seeds {
		data, _ := os.ReadFile(name)
		f.Add(data)
	}
	marker := &Marker{Assignment: a}
	f.Fuzz(func(t *testing.T, data []byte) {
		sheet, err := marker.Submission(t.Context(), tasks, marker.Open(sameFile(data)), Owners{IDs: []string{"s01"}})
		if err != nil {
			t.Fatal(err)
		}
		for i, m := range sheet.Marks {
			if !(m.Score >= 0 && m.Score <= tasks[i].Points) || m.Feedback == "" || strings.HasPrefix(m.Notice, "the grader failed") {
				t.Errorf("%s: %+v", tasks[i].ID, m)
			}
		}
	})
}
