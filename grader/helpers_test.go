package grader_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coordlab/grader"
)

type files = map[string]string

// folder writes files into a new folder.
func folder(t testing.TB, all files) string {
	t.Helper()
	dir := t.TempDir()
	write(t, dir, all)
	return dir
}

func write(t testing.TB, dir string, all files) {
	t.Helper()
	for name, text := range all {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// question is an assignment whose one question, q1, is worth 12.
func question(body string) string {
	return "secret: a phrase that is long enough\nquestions:\n  - id: q1\n    points: 12\n    " + body + "\n"
}

// grade marks the folder "class" by the file a.yaml.
func grade(t testing.TB, dir string, options grader.GradeOptions) *grader.Report {
	t.Helper()
	report, err := grader.Grade(t.Context(), filepath.Join(dir, "a.yaml"), filepath.Join(dir, "class"), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// markOne marks one student who handed in one file.
func markOne(t testing.TB, body, name, text string) grader.Question {
	t.Helper()
	dir := folder(t, files{"a.yaml": question(body), "class/s01/" + name: text})
	return grade(t, dir, grader.GradeOptions{}).Students[0].Questions[0]
}

func wantMark(t testing.TB, q grader.Question, score float64, feedback string) {
	t.Helper()
	if q.Score != score || q.Pending || !strings.Contains(q.Feedback, feedback) {
		t.Errorf("got %v (pending: %v) with\n%s\nwant %v with %q", q.Score, q.Pending, q.Feedback, score, feedback)
	}
}

func wantIn(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
