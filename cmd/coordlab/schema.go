package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"coordlab/grader"
	"coordlab/lab"
)

func init() { register(newSchemaCommand) }

var schemas = map[string]func() []byte{"scenario": lab.ScenarioSchema, "assignment": grader.AssignmentSchema}

func newSchemaCommand(io *streams) *cobra.Command {
	return &cobra.Command{
		Use:     "schema [scenario|assignment]",
		GroupID: forStudents,
		Short:   "Print a JSON Schema, so that an editor can complete and check files",
		Long: `Print the JSON Schema of a scenario (the default) or of an assignment.

An editor with the YAML language server uses it for any file that starts with
  # yaml-language-server: $schema=scenario.schema.json`,
		Example: `  coordlab schema > scenario.schema.json
  coordlab schema assignment > assignment.schema.json`,
		Args:      takes(0, 1),
		ValidArgs: []string{"scenario", "assignment"},
		RunE: func(_ *cobra.Command, args []string) error {
			kind := append(args, "scenario")[0]
			schema, known := schemas[kind]
			if !known {
				return fmt.Errorf("there is no schema for %q\n    use scenario or assignment", kind)
			}
			_, err := io.out.Write(schema())
			return err
		},
	}
}
