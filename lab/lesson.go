package lab

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"coordlab/lab/yamldoc"
	"coordlab/scenarios"
)

// A Lesson is a scenario that is built in.
type Lesson struct{ path string }

// Lessons lists the built-in scenarios in teaching order.
func Lessons() (all []Lesson) {
	topics, _ := fs.ReadDir(scenarios.FS, ".") // it is embedded, so it is there
	for _, topic := range topics {
		files, _ := fs.ReadDir(scenarios.FS, topic.Name())
		for _, file := range files {
			all = append(all, Lesson{topic.Name() + "/" + file.Name()})
		}
	}
	return all
}

// FindLesson finds a lesson by name. The error suggests a near one.
func FindLesson(name string) (Lesson, error) {
	const near = 3
	lessons, wanted := Lessons(), yamldoc.Fold(name)
	if i := slices.IndexFunc(lessons, func(l Lesson) bool { return yamldoc.Fold(l.Name()) == wanted }); i >= 0 {
		return lessons[i], nil
	}
	var similar []string
	for _, lesson := range lessons {
		if own := yamldoc.Fold(lesson.Name()); len(wanted) > near && (strings.Contains(own, wanted) || levenshtein.ComputeDistance(own, wanted) < near) {
			similar = append(similar, lesson.Name())
		}
	}
	fix := "`coordlab list` shows them all"
	if len(similar) > 0 {
		fix = "did you mean " + strings.Join(similar[:min(len(similar), near)], " or ") + "? " + fix
	}
	return Lesson{}, fmt.Errorf("no lesson is called %q\n    %s", name, fix)
}

// unnumbered drops the number that puts a file or folder in teaching order.
func unnumbered(name string) string {
	_, rest, _ := strings.Cut(name, "-")
	return rest
}

// Name is the lesson's name: "three-generals".
func (l Lesson) Name() string { return unnumbered(strings.TrimSuffix(path.Base(l.path), ".yaml")) }

// Topic is the part of the course that it belongs to: "generals".
func (l Lesson) Topic() string { return unnumbered(path.Dir(l.path)) }

// YAML is the lesson's file.
func (l Lesson) YAML() []byte {
	data, _ := fs.ReadFile(scenarios.FS, l.path) // it is embedded, so it is there
	return data
}

// Load reads the lesson as a scenario.
func (l Lesson) Load(options LoadOptions) (*Scenario, error) {
	return Load(l.Name(), l.YAML(), options)
}
