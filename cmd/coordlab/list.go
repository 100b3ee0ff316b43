package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

func init() { register(newListCommand) }

func newListCommand(io *streams) *cobra.Command {
	return &cobra.Command{
		Use:     "list [TOPIC | ALGORITHM]",
		GroupID: forStudents,
		Short:   "List the lessons in teaching order",
		Example: `  coordlab list
  coordlab list elections
  coordlab list maekawa`,
		Args:              takes(0, 1),
		ValidArgsFunction: completeAlgorithm,
		RunE:              func(_ *cobra.Command, args []string) error { return list(io, strings.Join(args, "")) },
	}
}

func list(io *streams, filter string) error {
	width := 0
	for _, lesson := range lab.Lessons() {
		width = max(width, len(lesson.Name()))
	}
	var topics []string
	shown := ""
	for _, lesson := range lab.Lessons() {
		s, err := lesson.Load(lab.LoadOptions{})
		if err != nil {
			return err
		}
		topics = append(topics, lesson.Topic())
		if !slices.Contains([]string{"", lesson.Topic(), yamldoc.Fold(s.Algorithm().Name())}, yamldoc.Fold(filter)) {
			continue
		}
		if shown != lesson.Topic() {
			shown = lesson.Topic()
			fmt.Fprintln(io.text(), shown)
		}
		fmt.Fprintf(io.text(), "  %-*s  %s\n", width, lesson.Name(), s.Title())
	}
	if shown == "" {
		return fmt.Errorf("no topic or algorithm is called %q\n    %s", filter, yamldoc.Suggest(filter, slices.Compact(topics)))
	}
	return nil
}
