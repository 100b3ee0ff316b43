package lms

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"coordlab/grader/internal/roster"
)

type gradescopeResults struct {
	Score  float64          `json:"score"`
	Output string           `json:"output"`
	Format string           `json:"output_format"`
	Tests  []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string  `json:"name"`
	Number     string  `json:"number"`
	Score      float64 `json:"score"`
	MaxScore   float64 `json:"max_score"`
	Status     string  `json:"status,omitempty"`
	Output     string  `json:"output"`
	Format     string  `json:"output_format"`
	Visibility string  `json:"visibility"`
}

// plainText keeps Gradescope from showing a student's text as HTML.
const plainText = "text"

// WriteGradescope writes results.json for one submission, with the message
// above its questions. A result without questions scores 0.
func WriteGradescope(w io.Writer, r Result, message string) error {
	total := r.total()
	if total.Pending {
		message = strings.TrimSpace(message + "\nThis score is not final: the instructor has still to mark the pending questions.")
	}
	results := gradescopeResults{Score: round(total.Score), Output: message, Format: plainText, Tests: []gradescopeTest{}}
	for i, q := range r.Questions {
		test := gradescopeTest{Name: q.ID, Number: strconv.Itoa(i + 1), Score: round(q.Score), MaxScore: round(q.Points),
			Status: "failed", Output: q.Feedback, Format: plainText, Visibility: "visible"}
		if q.Withheld {
			test.Visibility = "after_published"
		}
		if q.Pending {
			test.Name, test.Status = q.ID+" (pending)", ""
		} else if q.full() {
			test.Status = "passed"
		}
		results.Tests = append(results.Tests, test)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(results)
}

// ReadSubmitters returns who handed in a submission, from Gradescope's
// submission_metadata.json. A group has several. The first login of each is
// their email address. Names are left out, since students can change their own.
func ReadSubmitters(path string) ([]roster.Identity, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var metadata struct {
		Users []struct{ Email, SID string }
	}
	if err := json.Unmarshal(data, &metadata); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var people []roster.Identity
	for _, user := range metadata.Users {
		people = append(people, roster.Identity{Logins: []string{user.Email, user.SID}})
	}
	return people, nil
}
