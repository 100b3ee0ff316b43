// Package grader hands out, checks and marks coordlab assignments. docs/assignments.md describes
// their files.
package grader

import (
	"encoding/json"

	"coordlab/grader/internal/assignment"
)

// AssignmentSchema returns the JSON Schema of an assignment, for editors.
func AssignmentSchema() []byte {
	data, _ := json.MarshalIndent(assignment.Schema(), "", "  ") // it is made of plain values
	return append(data, '\n')
}
