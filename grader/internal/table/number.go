package table

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var (
	decimal = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)$`)
	})
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
)

// Number reads a cell as a number with a decimal point or a decimal comma.
func Number(cell string) (float64, error) {
	switch {
	case thousands.MatchString(cell):
		return 0, fmt.Errorf("%q could be a decimal or thousands; write it as %s or %s",
			cell, strings.Replace(cell, ",", ".", 1), strings.Replace(cell, ",", "", 1))
	case !decimal().MatchString(cell):
		return 0, fmt.Errorf("%q is not a number such as 3 or 2.5", cell)
	}
	return strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
}
