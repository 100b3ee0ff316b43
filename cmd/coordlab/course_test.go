package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

const packFolder = "../../grader/course"

// packMarks are the marks of s01 to s04 for q1 to q8, worked out from the rules and not by the
// program. The pack's README says where each is lost.
var packMarks = map[string][]string{
	"detectors":   {"3 3 3 3 5 3 2 3", "1 3 3 0 2.5 2 2 1", "2 1 0 0 0 1 0 0", "0 3 0 3 0 0 0 0"},
	"mutex":       {"3 3 3 3 5 3 2 3", "2.5 2 3 0 4.14 2 0 0", "1.5 0 0 0 0 1 0 0", "0 3 0 3 0 0 0 0"},
	"elections":   {"3 3 3 3 5 3 2 3", "2 3 3 0 3.38 2 2 3", "1 1 0 0 0 1 0 0", "0 3 0 3 0 0 0 0"},
	"multicast":   {"3 3 3 3 5 3 2 3", "2.33 1 3 0 3.5 2 2 2", "1.33 0 0 0 0 1 0 2", "0 3 0 3 0 0 0 0"},
	"consensus":   {"3 3 3 3 5 3 2 3", "1 2 3 0 2.5 2 2 2", "0 1 0 0 0 1 0 0", "0 3 0 3 0 0 0 0"},
	"commit":      {"3 3 3 3 5 3 2 3", "1 1 3 0 3.5 2 2 3", "0 1 0 0 0 1 0 1", "0 3 0 3 0 0 0 0"},
	"time":        {"3 3 3 3 5 3 2 3", "2.33 1.5 3 0 1.83 2 2 1", "0.67 0.5 0 0 0 1 0 0.29", "0 3 0 3 0 0 0 0"},
	"generals":    {"3 3 3 3 5 3 2 3", "2 2 3 0 2.33 2 2 0", "2.33 0 0 0 0 1 0 0", "0 3 0 3 0 0 0 0"},
	"replication": {"3 3 3 3 5 3 2 3", "2 2 3 0 4.08 2 2 2", "1 1 0 0 0 1 0 0", "0 3 0 3 0 0 0 0"},
}

// A packAssignment is a copy of one assignment, away from the checkout and from the others. Its
// programs are our own, so they run unconfined, which is quicker.
type packAssignment struct {
	course
	topic string
}

func eachPackAssignment(t *testing.T, test func(packAssignment)) {
	programs.Need(t, "python3")
	found, err := filepath.Glob(packFolder + "/*/assignment.yaml")
	if err != nil || len(found) != len(packMarks) {
		t.Fatalf("the pack has %v (%v)", found, err)
	}
	for _, path := range found {
		topic := filepath.Base(filepath.Dir(path))
		t.Run(topic, func(t *testing.T) {
			t.Parallel()
			a := packAssignment{course{t, t.TempDir()}, topic}
			if err := os.CopyFS(a.dir, os.DirFS(filepath.Dir(path))); err != nil {
				t.Fatal(err)
			}
			a.put("roster.csv", readPage(t, packFolder+"/roster.csv"))
			// Without its packages Python starts faster, and the pack must need none.
			a.put("assignment.yaml", strings.ReplaceAll(readPage(t, path), "command: python3 ", "command: python3 -S "))
			test(a)
		})
	}
}

func (a packAssignment) mark(args ...string) []grader.Student {
	var report grader.Report
	out := a.coordlab(0, append([]string{"grade", "assignment.yaml", "--roster", "roster.csv", "--format", "json", "--unconfined"}, args...)...)
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		a.Fatal(err)
	}
	return report.Students
}

func TestPackPassesItsOwnCheck(t *testing.T) {
	suite.Slow(t)
	shared := regexp.MustCompile(`(\d+) of 100 students share`)
	eachPackAssignment(t, func(a packAssignment) {
		out := a.coordlab(0, "check", "assignment.yaml", "--unconfined")
		if strings.Contains(out, "warning: ") || !strings.Contains(out, "none of 2000 blind attempts wins") {
			a.Errorf("a question is weak, or every construction can be guessed:\n%s", out)
		}
		counts := shared.FindAllStringSubmatch(out, -1)
		if len(counts) < 2 {
			a.Fatalf("the check does not say how the answers vary:\n%s", out)
		}
		for _, count := range counts {
			if n, _ := strconv.Atoi(count[1]); n > 66 {
				a.Errorf("the variants hardly change an answer:\n%s", out)
			}
		}
	})
}

func TestPackSampleClassesGetTheirMarks(t *testing.T) {
	suite.Slow(t)
	eachPackAssignment(t, func(a packAssignment) {
		class, want := a.mark("submissions", "--adjustments", "sample-marks.csv"), packMarks[a.topic]
		if len(class) != len(want)+1 || !class[len(want)].Missing {
			a.Fatalf("want %d submissions and one missing, got %+v", len(want), class)
		}
		for i, s := range class[:len(want)] {
			var scores []string
			for _, q := range s.Questions {
				scores = append(scores, fmt.Sprint(q.Score))
			}
			if got := strings.Join(scores, " "); got != want[i] || s.Pending {
				a.Errorf("%s got %s, want %s:\n%+v", s.ID, got, want[i], s)
			}
		}
	})
}

func TestPackWarnsUntilItsSecretIsChanged(t *testing.T) {
	suite.Slow(t)
	eachPackAssignment(t, func(a packAssignment) {
		warns := func() bool {
			return strings.Contains(a.coordlab(0, "handout", "assignment.yaml", "--roster", "roster.csv", "--key", "key.csv"), "secret")
		}
		if !warns() {
			a.Error("handout does not warn of the published secret")
		}
		text := readPage(a.T, filepath.Join(a.dir, "assignment.yaml"))
		a.put("assignment.yaml", strings.Replace(text, "change this secret before you hand out", "a long phrase of my own choosing", 1))
		if warns() {
			a.Error("handout still warns once the secret is changed")
		}
	})
}

// The test's own binary holds all that the students' does.
func TestPackIsNotInTheBinary(t *testing.T) {
	suite.Slow(t)
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	binary := []byte(readPage(t, path))
	if !bytes.Contains(binary, lab.Lessons()[0].YAML()) {
		t.Fatal("this search does not even find a lesson")
	}
	solutions, _ := filepath.Glob(packFolder + "/*/solutions/*")
	assignments, _ := filepath.Glob(packFolder + "/*/assignment.yaml")
	if len(solutions) == 0 {
		t.Fatal("the pack has no solutions")
	}
	for _, file := range append(solutions, assignments...) {
		if bytes.Contains(binary, []byte(readPage(t, file))) {
			t.Errorf("the binary holds %s", file)
		}
	}
}
