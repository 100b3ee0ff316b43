package roster

import (
	"fmt"
	"strings"

	"coordlab/grader/internal/table"
	"coordlab/internal/lazy"
)

// An Amount is a score, or a change to one, as an instructor writes it: 3, 50%, -1, -10% or +1 point.
type Amount struct {
	Number float64
	// Percent means that Number is a percentage of what the work is worth.
	Percent bool
	// Signed means that it was written with a sign, and Unit that it ends in "%" or "points".
	Signed, Unit bool
}

// A spreadsheet may put an apostrophe before a sign, and a word processor may make a dash of it.
var amount = lazy.Regexp(`^(?i)'?([-+−–]?)[\s\p{Z}]*([\d.,]+)[\s\p{Z}]*(%|points?|pts?)?$`)

// ReadAmount reads a cell, or the value of a flag.
func ReadAmount(text string) (Amount, error) {
	m := amount().FindStringSubmatch(text)
	if m == nil {
		return Amount{}, fmt.Errorf("%q is not a number such as 3 or 2.5, or a change such as -1 or -10%%", text)
	}
	number, err := table.Number(m[2])
	if strings.Trim(m[1], "+") != "" {
		number = -number
	}
	return Amount{Number: number, Percent: m[3] == "%", Signed: m[1] != "", Unit: m[3] != ""}, err
}

// IsChange reports whether the amount is added to a score. A spreadsheet makes a bare +1 the score
// 1, so it takes a unit to add.
func (a Amount) IsChange() bool { return a.Signed && (a.Unit || a.Number < 0) }

// Of returns the amount in points, for work that is worth so many.
func (a Amount) Of(points float64) float64 {
	if a.Percent {
		return a.Number * points / 100
	}
	return a.Number
}
