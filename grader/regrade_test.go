package grader_test

import (
	"os"
	"testing"

	"coordlab/grader"
)

func TestARegradeForgetsNoFlag(t *testing.T) {
	dir := folder(t, files{"a.yaml": homework, "class/ann/answers.yaml": halfRight, "roster.csv": "student\nann\n",
		"mine.csv": "student,question,score\nann,q1,3\n", "canvas.csv": "Student,ID,SIS User ID,Homework (8),Resit (9)\nAnn,1,ann,,\n"})
	all := grader.GradeOptions{Out: dir + "/out", Roster: dir + "/roster.csv", Adjustments: dir + "/mine.csv", HideAnswers: true,
		Gradebook: dir + "/canvas.csv", GradebookColumn: "Resit"}
	for flag, forget := range map[string]func(*grader.GradeOptions){
		"--roster":           func(o *grader.GradeOptions) { o.Roster = "" },
		"--adjustments":      func(o *grader.GradeOptions) { o.Adjustments = "" },
		"--hide-answers":     func(o *grader.GradeOptions) { o.HideAnswers = false },
		"--gradebook":        func(o *grader.GradeOptions) { o.Gradebook = "" },
		"--gradebook-column": func(o *grader.GradeOptions) { o.GradebookColumn = "" },
	} {
		grade(t, dir, all)
		options := all
		options.Student = "ann"
		grade(t, dir, options)
		forget(&options)
		wantError(t, dir, options, "add "+flag+",")
	}
}

func TestARegradeWithoutTheWorkKeepsTheMark(t *testing.T) {
	dir := folder(t, files{"a.yaml": homework, "roster.csv": "student\nann\nbo\ncy\n",
		"class/ann/answers.yaml": allRight, "class/bo/answers.yaml": allRight})
	options := grader.GradeOptions{Roster: dir + "/roster.csv", Out: dir + "/out"}
	grade(t, dir, options)
	if err := os.RemoveAll(dir + "/class/ann"); err != nil {
		t.Fatal(err)
	}
	options.Student = "ann"
	wantError(t, dir, options, "nothing from ann")
	options.Student = "cy" // who has no mark to lose
	grade(t, dir, options)
	wantIn(t, read(t, dir, "out/grades.csv"), "ann,,4,4,4,")
}

func TestARegradeReplacesTheRowOfSomeoneWhoWasUnknown(t *testing.T) {
	dir := folder(t, files{"a.yaml": homework, "roster.csv": "student\nann\n", "class/ann/answers.yaml": allRight,
		"class/Zed Q_9_assignsubmission_file/answers.yaml": halfRight, "class/visitor/answers.yaml": halfRight})
	options := grader.GradeOptions{Roster: dir + "/roster.csv", Out: dir + "/out"}
	grade(t, dir, options)
	write(t, dir, files{"roster.csv": "student,name\nann,\nzed,Zed Q\n"})
	options.Student = "zed"
	grade(t, dir, options)
	wantFile(t, dir, "out/grades.csv", "student,name,q1,score,points,status\nann,,4,4,4,\nvisitor,visitor,2,2,4,unknown flagged\nzed,Zed Q,2,2,4,\n")
}
