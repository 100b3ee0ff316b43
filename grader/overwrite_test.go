package grader_test

import (
	"fmt"
	"os"
	"testing"

	"coordlab/grader"
)

func TestAnOutputReplacesNoInput(t *testing.T) {
	const roster = "student\ns01\n"
	dir := handOut(t, homework, roster)
	write(t, dir, files{"class/s01/answers.yaml": allRight})
	wantError(t, dir, grader.GradeOptions{Out: dir + "/class"}, "holds handouts")
	wantFile(t, dir, "class/s01/answers.yaml", allRight)

	grade(t, dir, grader.GradeOptions{Out: dir + "/out"})
	write(t, dir, files{"out/roster.csv": roster})
	wantError(t, dir, grader.GradeOptions{Out: dir + "/out", Roster: dir + "/out/roster.csv"}, "which is an input")
	if os.Symlink(dir+"/out/feedback", dir+"/link") == nil {
		_, err := grader.Grade(t.Context(), dir+"/a.yaml", dir+"/link", grader.GradeOptions{Out: dir + "/out"})
		wantIn(t, fmt.Sprint(err), "which is an input")
	}

	_, err := grader.WriteHandouts(t.Context(), dir+"/a.yaml", grader.HandoutOptions{Out: dir + "/out"})
	wantIn(t, fmt.Sprint(err), "holds the results")
	_, err = grader.WriteHandouts(t.Context(), dir+"/a.yaml", grader.HandoutOptions{Roster: dir + "/roster.csv", Key: dir + "/roster.csv"})
	wantIn(t, fmt.Sprint(err), "which is an input")
	_, err = grader.PackGradescope(t.Context(), dir+"/a.yaml", dir+"/a.yaml", grader.GradescopeOptions{})
	wantIn(t, fmt.Sprint(err), "which is an input")
}
