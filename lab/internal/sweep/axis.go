package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coordlab/internal/lazy"
	"coordlab/lab/yamldoc"
)

const maxRuns = 10_000

// The keys that need more than a new value.
const (
	algorithmKey = "algorithm"
	processesKey = "processes"
	seedKey      = "seed"
)

// An Axis is a scenario key, such as processes or network.delay, and the values that it takes.
type Axis struct {
	Key    string
	Values []string
}

// numbers gives the values of an axis, if they are all whole numbers.
func (a Axis) numbers() (numbers []int, numeric bool) {
	for _, setting := range a.Values {
		n, err := strconv.ParseInt(setting, 10, 32)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, int(n))
	}
	return numbers, true
}

// keyPath is compiled when needed: it would add a millisecond to the start of every command.
var keyPath = lazy.Regexp(`^[\pL\pN_-]+(\.[\pL\pN_-]+){0,9}$`)

var errTooManyRuns = fmt.Errorf("this sweep passes the limit of %d runs\n    use fewer values", maxRuns)

// ParseAxis reads KEY=VALUES, where the values are words or ranges with commas between: processes=3..6,10.
func ParseAxis(text string) (Axis, error) {
	key, list, _ := strings.Cut(text, "=")
	axis := Axis{Key: strings.ToLower(strings.TrimSpace(key))}
	if !keyPath().MatchString(axis.Key) || strings.TrimSpace(list) == "" {
		return axis, fmt.Errorf("%q needs a key and its values\n    write it like network.delay=1..5 or multicast=basic,reliable", text)
	}
	for item := range strings.SplitSeq(list, ",") {
		values, err := expand(strings.TrimSpace(item))
		if err != nil {
			return axis, fmt.Errorf("%s: %w", axis.Key, err)
		}
		if axis.Values = append(axis.Values, values...); len(axis.Values) > maxRuns {
			return axis, errTooManyRuns
		}
	}
	return axis, nil
}

func expand(item string) ([]string, error) {
	from, to, isRange := strings.Cut(item, "..")
	if item == "" {
		return nil, errors.New("a value is missing beside a comma")
	}
	if !isRange {
		return []string{item}, nil
	}
	first, badFirst := strconv.ParseUint(strings.TrimSpace(from), 10, 63)
	last, badLast := strconv.ParseUint(strings.TrimSpace(to), 10, 63)
	if badFirst != nil || badLast != nil || last < first {
		return nil, fmt.Errorf("%q is not a range\n    write two whole numbers, the smaller first, like 3..12", item)
	}
	if last-first >= maxRuns {
		return nil, errTooManyRuns
	}
	var values []string
	for n := first; n <= last; n++ {
		values = append(values, strconv.FormatUint(n, 10))
	}
	return values, nil
}

// combinations lists every choice of one value from each axis, the last axis changing fastest.
func combinations(axes []Axis) ([][]string, error) {
	if len(axes) == 0 {
		return nil, errors.New("a sweep needs something to vary")
	}
	points := [][]string{nil}
	for i, axis := range axes {
		if slices.ContainsFunc(axes[:i], func(a Axis) bool { return yamldoc.Fold(a.Key) == yamldoc.Fold(axis.Key) }) {
			return nil, fmt.Errorf("%s is varied twice\n    give all of its values in one list", axis.Key)
		}
		if len(points)*len(axis.Values) > maxRuns {
			return nil, errTooManyRuns
		}
		var longer [][]string
		for _, point := range points {
			for _, value := range axis.Values {
				longer = append(longer, append(slices.Clip(point), value))
			}
		}
		points = longer
	}
	return points, nil
}

func axisOf(axes []Axis, key string) int {
	return slices.IndexFunc(axes, func(a Axis) bool { return a.Key == key })
}
