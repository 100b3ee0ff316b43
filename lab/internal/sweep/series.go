package sweep

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/trace"
)

// A series is the rows of a plot that share a colour.
type series struct {
	name, colour, shape string
	rows, between       []Row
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

// series groups the rows by their algorithm, and by every setting but the one along the bottom and
// the seed.
func (t *Table) series(across int) ([]series, error) {
	most := len(colours)
	if t.Axes[across].Key == algorithmKey { // each has its own place, so they can share colours
		most *= len(t.Axes[across].Values)
	}
	nameOf := func(row Row) string { return t.seriesOf(row, across) }
	var all []series
	for i, rows := range process.Grouped(t.Rows, nameOf) {
		if i == most {
			return nil, fmt.Errorf("a plot can tell only %d series apart\n    vary less, or use --format csv", len(colours))
		}
		name := nameOf(rows[0])
		between := slices.DeleteFunc(slices.Clone(t.between), func(row Row) bool { return nameOf(row) != name })
		all = append(all, series{name, colours[i%len(colours)], shapes[i%len(shapes)], rows, between})
	}
	return all, nil
}

func (t *Table) seriesOf(row Row, across int) string {
	name := row.Algorithm
	if t.options.Maker != nil {
		name = "your " + name
	}
	for i, axis := range t.Axes {
		if i != across && axis.Key != seedKey && axis.Key != algorithmKey {
			name += ", " + axis.Key + " = " + row.Settings[i]
		}
	}
	return name
}

// outcomes counts the runs of a series by what spoilt them.
func (s series) outcomes() []string {
	counts := map[string]int{}
	for _, row := range s.rows {
		if row.spoilt() {
			counts[row.outcome()]++
		}
	}
	return process.Mapped(slices.Sorted(maps.Keys(counts)), func(outcome string) string {
		return fmt.Sprintf("%s (%d of %s)", outcome, counts[outcome], trace.Count(len(s.rows), "run"))
	})
}

// formula names the formula of a series, without the numbers of any one run.
func (s series) formula() string {
	var names []string
	for _, row := range s.rows {
		if row.Cost != nil {
			names = append(names, row.Cost.Name())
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
	most := cmp.Or(slices.Max(append(values, 0)), 1)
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

// sideways is the scale for an axis's settings, and how to place one. Words are evenly spaced.
func sideways(axis Axis) (s scale, place func(setting string) float64, numeric bool) {
	numbers, numeric := axis.numbers()
	if !numeric {
		for i, setting := range axis.Values {
			s.ticks = append(s.ticks, tick{float64(i), setting})
		}
		s.least, s.most = -0.5, float64(len(axis.Values))-0.5
		return s, func(setting string) float64 { return float64(slices.Index(axis.Values, setting)) }, false
	}
	least, most := float64(slices.Min(numbers)), float64(slices.Max(numbers))
	span := max(1, most-least)
	s.least, s.most = least-span/25, most+span/25
	step := max(1, roundStep(span, 12))
	for value := math.Ceil(least/step) * step; value <= most; value += step {
		s.mark(value)
	}
	return s, func(setting string) float64 {
		n, _ := strconv.Atoi(setting) // all of them are numbers
		return float64(n)
	}, true
}
