package sweep

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
)

// curvePoints is how many parts the bottom of a plot is cut into, to find a formula's shape.
const curvePoints = 12

// fillIn adds the rows between the measured ones that give a formula's curve its shape. A formula
// may depend on all that happens in a run, so each of these is a run too.
func (t *Table) fillIn(ctx context.Context, v *variants) error {
	across, seed := t.across(), axisOf(t.Axes, seedKey)
	between := settingsBetween(t.Axes[across])
	done := map[string]bool{}
	for _, row := range t.Rows {
		point := slices.Clone(row.Settings)
		if point[across] = ""; seed >= 0 && seed != across {
			point[seed] = t.Axes[seed].Values[0]
		}
		series := strings.Join(point, ",")
		if row.Cost == nil || done[series] || seed == across {
			continue
		}
		done[series] = true
		for _, point[across] = range between {
			if t.steps >= maxSteps {
				return nil
			}
			// A setting that nobody asked for may be refused, as a projective plane refuses most sizes.
			if row, err := t.measure(ctx, v, slices.Clone(point), nil); err == nil && row.Cost != nil {
				t.between = append(t.between, row)
			}
		}
	}
	return ctx.Err()
}

// settingsBetween spreads whole numbers over the range of an axis, leaving out its own.
func settingsBetween(axis Axis) (between []string) {
	numbers, numeric := axis.numbers()
	if !numeric {
		return nil
	}
	least, most := slices.Min(numbers), slices.Max(numbers)
	for i := range curvePoints {
		if n := least + (most-least)*i/curvePoints; !slices.Contains(numbers, n) {
			numbers, between = append(numbers, n), append(between, strconv.Itoa(n))
		}
	}
	return between
}

// A point is a place in the picture.
type point struct{ x, y float64 }

// leftToRight sorts points and drops repeats. It says whether they are a function's: one at each x.
func leftToRight(points []point) (sorted []point, function bool) {
	slices.SortFunc(points, func(a, b point) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	sorted = slices.Compact(points)
	onePerX := slices.CompactFunc(slices.Clone(sorted), func(a, b point) bool { return a.x == b.x })
	return sorted, len(onePerX) == len(sorted)
}

// curve is the SVG path of a monotone cubic spline, which passes through a function's points and
// never overshoots them.
func curve(points []point) string {
	secant := func(i int) float64 {
		i = min(max(i, 0), len(points)-2)
		return (points[i+1].y - points[i].y) / (points[i+1].x - points[i].x)
	}
	slope := func(i int) float64 {
		if before, after := secant(i-1), secant(i); before*after > 0 {
			return 2 * before * after / (before + after)
		}
		return 0
	}
	path := fmt.Appendf(nil, "M%.1f %.1f", points[0].x, points[0].y)
	for i, to := range points[1:] {
		from := points[i]
		third := (to.x - from.x) / 3
		path = fmt.Appendf(path, "C%.1f %.1f %.1f %.1f %.1f %.1f",
			from.x+third, from.y+third*slope(i), to.x-third, to.y-third*slope(i+1), to.x, to.y)
	}
	return string(path)
}

// straight is the SVG path that joins points by straight lines.
func straight(points []point) string {
	return "M" + process.Joined(points, "", func(p point) string { return fmt.Sprintf(" %.1f %.1f", p.x, p.y) })
}
