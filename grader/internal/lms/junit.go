package lms

import (
	"encoding/xml"
	"io"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Skipped  int    `xml:"skipped,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitOutcome `xml:"failure"`
	Skipped *junitOutcome `xml:"skipped"`
	Output  string        `xml:"system-out"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes a suite for each student and a case for each question. A
// case fails unless it has full marks, and is skipped while it is pending.
func WriteJUnit(w io.Writer, title string, results []Result) error {
	report := junitReport{junitCounts: junitCounts{Name: title}}
	for _, r := range results {
		suite := junitSuiteOf(r)
		report.Tests += suite.Tests
		report.Failures += suite.Failures
		report.Skipped += suite.Skipped
		report.Suites = append(report.Suites, suite)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	if err := encoder.Encode(report); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

func junitSuiteOf(r Result) junitSuite {
	suite := junitSuite{junitCounts: junitCounts{Name: r.Student.ID, Tests: len(r.Questions)}}
	for _, q := range r.Questions {
		c := junitCase{Class: r.Student.ID, Name: q.ID, Output: q.outOf() + " points"}
		switch {
		case q.Pending:
			c.Output = "pending"
			c.Skipped = &junitOutcome{c.Output, q.Feedback}
			suite.Skipped++
		case !q.full():
			c.Failure = &junitOutcome{c.Output, q.Feedback}
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	return suite
}
