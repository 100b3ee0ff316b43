package main

import (
	"github.com/spf13/cobra"

	"coordlab/lab"
)

func init() { register(newShowCommand) }

func newShowCommand(io *streams) *cobra.Command {
	return &cobra.Command{
		Use:     "show LESSON",
		GroupID: forStudents,
		Short:   "Print a lesson's YAML, as a starting point for your own",
		Example: `  coordlab show three-generals
  coordlab show three-generals > mine.yaml`,
		Args:              takes(1, 1),
		ValidArgsFunction: completeScenario,
		RunE: func(_ *cobra.Command, args []string) error {
			lesson, err := lab.FindLesson(args[0])
			if err != nil {
				return err
			}
			_, err = io.out.Write(lesson.YAML())
			return err
		},
	}
}
