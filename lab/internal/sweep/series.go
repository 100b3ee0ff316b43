package sweep

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A series is the rows of a plot that share a colour.
type series struct {
	name string
	rows []Row
}

// across picks the axis that runs along the bottom: the processes if they vary, and otherwise the
// last key that does. The seed comes last of all, since its runs are repeats of one another.
func (t *Table) across() int {
	best, bestRank := 0, -1
	for i, axis := range t.Axes {
		rank := cmp.Or(map[string]int{processesKey: 4, algorithmKey: 2, seedKey: 1}[axis.Key], 3)
		if len(axis.Values) == 1 {
			rank = 0
		}
		if rank >= bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// series groups the rows by every setting but the one along the bottom and the seed.
func (t *Table) series(across int) ([]series, error) {
	var all []series
	for _, row := range t.Rows {
		var settings []string
		for i, axis := range t.Axes {
			switch {
			case i == across || axis.Key == seedKey:
			case axis.Key == algorithmKey:
				settings = append(settings, row.Settings[i])
			default:
				settings = append(settings, axis.Key+" = "+row.Settings[i])
			}
		}
		name := cmp.Or(strings.Join(settings, ", "), "measured")
		at := slices.IndexFunc(all, func(s series) bool { return s.name == name })
		if at < 0 {
			at, all = len(all), append(all, series{name: name})
		}
		if at == len(colours) {
			return nil, fmt.Errorf("a plot can tell only %d series apart\n    vary less, or use --format csv", len(colours))
		}
		all[at].rows = append(all[at].rows, row)
	}
	return all, nil
}

// formula names the formula of a series, without the numbers of any one run.
func (s series) formula() string {
	var names []string
	for _, row := range s.rows {
		if row.Cost != nil {
			name, _, _ := strings.Cut(formula(row.Cost), ":")
			names = append(names, name)
		}
	}
	switch names = slices.Compact(names); len(names) {
	case 0:
		return ""
	case 1:
		return "messages by formula: " + names[0]
	}
	return "messages by each run's formula"
}

// A scale maps values to a share of an axis's length, from 0 to 1.
type scale struct {
	least, most float64
	log         bool
	ticks       []tick
}

type tick struct {
	value float64
	label string
}

func (s scale) share(value float64) float64 {
	if s.log {
		return math.Log(value/s.least) / math.Log(s.most/s.least)
	}
	return (value - s.least) / (s.most - s.least)
}

// roundStep is the smallest of 1, 2, 5, 10, 20, ... or their tenths that cuts a span into few parts.
func roundStep(span float64, parts int) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(span/float64(parts))))
	for _, factor := range []float64{1, 2, 5} {
		if unit*factor*float64(parts) >= span {
			return unit * factor
		}
	}
	return unit * 10
}

// upward is the scale for measured values. It starts at 0, unless it is logarithmic.
func upward(values []float64, log bool) scale {
	most := slices.Max(append(values, 0))
	if most == 0 {
		most = 1
	}
	if log {
		least := slices.Min(append(slices.DeleteFunc(values, func(v float64) bool { return v <= 0 }), most))
		low, high := math.Floor(math.Log10(least)), math.Floor(math.Log10(most))+1
		s := scale{least: math.Pow(10, low), most: math.Pow(10, high), log: true}
		for power := low; power <= high; power++ {
			s.mark(math.Pow(10, power))
		}
		return s
	}
	step := roundStep(most, 6)
	parts := math.Ceil(most / step)
	s := scale{most: parts * step}
	for i := range int(parts) + 1 {
		s.mark(float64(i) * step)
	}
	return s
}

func (s *scale) mark(value float64) { s.ticks = append(s.ticks, tick{value, rounded(value)}) }

// sideways is the scale for an axis's settings, with the place of each. Words are evenly spaced.
func sideways(axis Axis) (s scale, places map[string]float64, numeric bool) {
	places = map[string]float64{}
	var numbers []float64
	for _, setting := range axis.Values {
		if n, err := strconv.ParseInt(setting, 10, 32); err == nil {
			numbers, places[setting] = append(numbers, float64(n)), float64(n)
		}
	}
	if len(numbers) < len(axis.Values) {
		for i, setting := range axis.Values {
			places[setting], s.ticks = float64(i), append(s.ticks, tick{float64(i), setting})
		}
		s.least, s.most = -0.5, float64(len(axis.Values))-0.5
		return s, places, false
	}
	least, most := slices.Min(numbers), slices.Max(numbers)
	span := max(1, most-least)
	s.least, s.most = least-span/25, most+span/25
	step := max(1, roundStep(span, 12))
	for value := math.Ceil(least/step) * step; value <= most; value += step {
		s.mark(value)
	}
	return s, places, true
}
