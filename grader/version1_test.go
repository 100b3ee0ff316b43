package grader_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
)

// stored unpacks files that version 1 read, which every release must read alike.
func stored(t *testing.T, name string) (dir string) {
	archive, err := txtar.ParseFile("testdata/version1/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	all := files{}
	for _, file := range archive.Files {
		all[file.Name] = string(file.Data)
	}
	return folder(t, all)
}

func wantStoredMarks(t *testing.T, dir string) {
	options := grader.GradeOptions{Roster: dir + "/roster.csv", Unconfined: true}
	report, err := grader.Grade(t.Context(), dir+"/assignment.yaml", dir+"/submissions", options)
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, s := range report.Students {
		got.WriteString(s.ID)
		for _, q := range s.Questions {
			if q.Pending {
				got.WriteString(" ?")
			} else {
				fmt.Fprint(&got, " ", q.Score)
			}
		}
		got.WriteString("\n")
	}
	if want := read(t, dir, "marks.txt"); got.String() != want {
		t.Errorf("the marks are\n%sbut were\n%s", &got, want)
	}
}

func TestVersion1HomeworkKeepsItsMarks(t *testing.T) {
	wantStoredMarks(t, stored(t, "homework"))
}

func TestVersion1ProgramsKeepTheirMarks(t *testing.T) {
	programs.Need(t, "python3")
	wantStoredMarks(t, stored(t, "programs"))
}

func TestVersion1HandoutStillPassesItsCheck(t *testing.T) {
	findings, err := grader.Check(t.Context(), stored(t, "homework")+"/handout", grader.CheckOptions{})
	if err != nil || len(findings) != 6 {
		t.Fatalf("%v, %v", findings, err)
	}
	for _, f := range findings {
		if !f.OK {
			t.Errorf("%s: %s", f.Question, f.Text)
		}
	}
}
