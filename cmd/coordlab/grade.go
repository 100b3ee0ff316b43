package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"coordlab/grader"
)

func init() { register(newGradeCommand) }

func newGradeCommand(io *streams) *cobra.Command {
	var options grader.GradeOptions
	var format string
	cmd := &cobra.Command{
		Use:     "grade ASSIGNMENT SUBMISSIONS",
		GroupID: forInstructors,
		Short:   "Mark a class",
		Long: `Mark a class.

SUBMISSIONS is a folder or an archive that holds a folder, a zip or a tar.gz for each student, or a
download from Canvas, Moodle or GitHub Classroom. A low mark is a result, so it exits with 0.`,
		Example: `  coordlab grade assignment.yaml submissions
  coordlab grade assignment.yaml submissions.zip --roster roster.csv --out results
  coordlab grade assignment.yaml submissions.zip --roster roster.csv --out results --student s07
  coordlab grade assignment.yaml submissions.zip --roster roster.csv --out results --gradebook canvas.csv`,
		Args: takes(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if format = strings.ToLower(format); format != "text" && format != "json" {
				return fmt.Errorf("--format takes text or json, not %q", format)
			}
			progress, clearLine := progressLine(io)
			options.Progress = progress
			report, err := grader.Grade(cmd.Context(), args[0], args[1], options)
			clearLine()
			switch {
			case err != nil:
				return err
			case format == "json":
				return report.WriteJSON(io.out)
			}
			return report.WriteText(io.text())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&format, "format", "text", "what to print: text or json")
	flags.StringVar(&options.Roster, "roster", "", "the class list: a CSV `file` of yours, or one from Canvas or Moodle")
	flags.StringVar(&options.Out, "out", "", "write grades.csv, feedback and more to this `folder`")
	flags.StringVar(&options.Student, "student", "", "mark only the student with this `id`, and keep the others' results")
	flags.StringVar(&options.Adjustments, "adjustments", "", "your own marks, a CSV `file` (default: adjustments.csv in --out or beside the assignment)")
	flags.StringVar(&options.Gradebook, "gradebook", "", "fill a copy of this CSV `file` from Canvas or Moodle")
	flags.StringVar(&options.GradebookColumn, "gradebook-column", "", "the `heading` to fill (default: the assignment's title)")
	flags.StringVar(&options.LatePenalty, "late-penalty", "", "the `amount` that late work loses, such as 2, 10% or 10%/day")
	flags.StringSliceVar(&options.Accept, "accept", nil, "mark the questions with these `ids` as they are now, although they changed after the handout")
	flags.BoolVar(&options.HideAnswers, "hide-answers", false, "keep the answers to predictions out of the feedback")
	flags.BoolVar(&options.Unconfined, "unconfined", false, "run students' programs with all of your rights, where they cannot be confined")
	completeFlag(cmd, "format", "text", "json")
	return cmd
}

// progressLine counts the marked submissions on a terminal only, so that logs stay clean.
func progressLine(io *streams) (progress func(done, total int), clear func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil, func() {}
	}
	line := ""
	return func(done, total int) {
		line = fmt.Sprintf("Marked %d of %d", done, total)
		fmt.Fprint(io.errOut, "\r", line)
	}, func() { fmt.Fprint(io.errOut, "\r", strings.Repeat(" ", len(line)), "\r") }
}
