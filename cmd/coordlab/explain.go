package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"coordlab/lab"
)

func init() { register(newExplainCommand) }

func newExplainCommand(io *streams) *cobra.Command {
	return &cobra.Command{
		Use:     "explain [ALGORITHM]",
		GroupID: forStudents,
		Short:   "Print an algorithm's rules, costs, scenario keys and facts",
		Long:    "Print an algorithm's rules, costs, scenario keys and facts. Without a name, list the algorithms.",
		Example: `  coordlab explain
  coordlab explain ricart-agrawala`,
		Args:              takes(0, 1),
		ValidArgsFunction: completeAlgorithm,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				for _, a := range lab.Algorithms() {
					fmt.Fprintf(io.text(), "%-26s %s\n", a.Name(), a.Title())
				}
				return nil
			}
			a, err := lab.FindAlgorithm(args[0])
			if err != nil {
				return err
			}
			return a.Explain(io.out, io.style)
		},
	}
}
