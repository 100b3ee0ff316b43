package variant

import (
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

func TestEveryLessonVariesIntoASoundScenarioOrSaysWhyNot(t *testing.T) {
	varied := map[string]int{}
	for _, lesson := range lab.Lessons() {
		root, _ := yamldoc.Parse(lesson.Name(), lesson.YAML())
		root = root.With("expect", yamldoc.Node{})
		original, err := lab.LoadNode(root, lab.LoadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range Aspects() {
			drawn, err := Apply(root, original.Setup(), map[string]yamldoc.Node{name: root}, Seed{"secret", "s01", "q1"})
			if err != nil && strings.Contains(err.Error(), "cannot vary") {
				continue
			}
			// Students get it as a file, so that is how it has to load.
			_, err = lab.Load(lesson.Name(), drawn.YAML(), lab.LoadOptions{})
			if err != nil && !strings.Contains(err.Error(), "has no network") {
				t.Errorf("%s: %v", name, err)
			}
			if Fingerprint(drawn) != Fingerprint(root) {
				varied[name]++
			}
		}
	}
	if len(varied) != len(Aspects()) {
		t.Errorf("only these ever changed a lesson: %v", varied)
	}
}
