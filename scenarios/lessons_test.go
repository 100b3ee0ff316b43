package scenarios_test

import (
	"bytes"
	"testing"

	"github.com/rivo/uniseg"

	"coordlab/lab"
)

const widestTitle = 59 // leaves room for the algorithm's name on the trace's first line

func TestEveryLessonIsCompleteAndMeetsItsExpectations(t *testing.T) {
	names, taught := map[string]bool{}, map[string]bool{}
	for _, lesson := range lab.Lessons() {
		t.Run(lesson.Name(), func(t *testing.T) {
			if names[lesson.Name()] {
				t.Error("another lesson has the same name")
			}
			names[lesson.Name()] = true
			s, err := lesson.Load(lab.LoadOptions{})
			if err != nil {
				t.Fatal(err)
			}
			taught[s.Algorithm().Name()] = true
			if width := uniseg.StringWidth(s.Title()); width == 0 || width > widestTitle {
				t.Errorf("the title is %d columns wide, want 1 to %d", width, widestTitle)
			}
			if s.About() == "" || !bytes.Contains(lesson.YAML(), []byte("\nexpect:")) {
				t.Error("a lesson needs about and expect")
			}
			result, err := s.Run(t.Context(), lab.RunOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if err := result.CheckExpect(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	for _, a := range lab.Algorithms() {
		if !taught[a.Name()] {
			t.Errorf("no lesson runs %s", a.Name())
		}
	}
}
