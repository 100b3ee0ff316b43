package grader_test

import (
	"fmt"
	"testing"

	"coordlab/grader"
)

func TestAMarkFillsNoNamesakesRow(t *testing.T) {
	const sheet = "Identifier,Full name,Email address,Status,Grade,Maximum Grade\n" +
		"Participant 6,Ann Lee,ann@u,,%s,4.00\nParticipant 7,John Smith,js2@u,,,4.00\n"
	for _, smiths := range []string{
		"js1,John Smith,js1@u\njs2,John Smith,js2@u\n",
		"js1,John Smith,\njs2,John Smith,\n",
		"js1,John Smith,js1@u\n",
	} {
		dir := folder(t, files{"a.yaml": homework, "moodle.csv": fmt.Sprintf(sheet, ""), "roster.csv": "student,name,email\nann,Ann Lee,ann@u\n" + smiths,
			"class/js1/answers.yaml": allRight, "class/ann/answers.yaml": halfRight})
		grade(t, dir, grader.GradeOptions{Roster: dir + "/roster.csv", Gradebook: dir + "/moodle.csv", Out: dir + "/out"})
		wantFile(t, dir, "out/gradebook.csv", fmt.Sprintf(sheet, "2"))
		wantIn(t, read(t, dir, "out/summary.txt"), "not in the gradebook: js1")
	}
}

func TestAParticipantsNumberIsNotAStudentsID(t *testing.T) {
	dir := folder(t, files{"a.yaml": homework, "roster.csv": "student,name\n1,Ann Lee\n2,Bob Ray\n",
		"class/Robert Ray_1_assignsubmission_file/answers.yaml": allRight, "class/Annie Lee_2_assignsubmission_file/answers.yaml": halfRight})
	for _, s := range grade(t, dir, grader.GradeOptions{Roster: dir + "/roster.csv"}).Students {
		if !s.Missing && !s.Unknown {
			t.Errorf("%s got someone's %v", s.Name, s.Score)
		}
	}
}
