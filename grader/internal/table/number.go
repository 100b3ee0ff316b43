package table

import (
	"fmt"
	"strconv"
	"strings"

	"coordlab/internal/lazy"
)

var (
	decimal   = lazy.Regexp(`^[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)$`)
	thousands = lazy.Regexp(`^[-+]?[1-9]\d{0,2},\d{3}$`)
)

// Number reads a cell as a number with a decimal point or a decimal comma.
func Number(cell string) (float64, error) {
	switch {
	case thousands().MatchString(cell):
		return 0, fmt.Errorf("%q could be a decimal or thousands; write it as %s or %s",
			cell, strings.Replace(cell, ",", ".", 1), strings.Replace(cell, ",", "", 1))
	case !decimal().MatchString(cell):
		return 0, fmt.Errorf("%q is not a number such as 3 or 2.5", cell)
	}
	return strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
}
