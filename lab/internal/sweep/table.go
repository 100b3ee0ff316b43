package sweep

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
)

// spoilt says whether a run's figures are not those of a job well done.
func (r Row) spoilt() bool { return len(r.Violated) > 0 || r.Stop != finished }

// outcome says what spoilt a run, and is empty if nothing did.
func (r Row) outcome() string {
	var parts []string
	if len(r.Violated) > 0 {
		parts = append(parts, "violates "+strings.Join(r.Violated, ", "))
	}
	if r.Stop != finished {
		parts = append(parts, string(r.Stop))
	}
	return strings.Join(parts, "; ")
}

func (t *Table) headings() []string {
	return append(process.Mapped(t.Axes, func(a Axis) string { return a.Key }), t.Facts...)
}

// cells writes a row's settings and facts. A fact without a value is written as missing.
func (r Row) cells(format func(any) string, missing string) []string {
	return slices.Concat(r.Settings, process.Mapped(r.Values, func(value any) string {
		if value == nil {
			return missing
		}
		return format(value)
	}))
}

// Text writes the table for a person.
func (t *Table) Text(w io.Writer, style render.Style) error {
	intro := strings.TrimSpace(t.Title + "\n" + strings.Join(t.Notes, "\n"))
	if intro != "" {
		intro += "\n\n"
	}
	rows := [][]string{t.headings()}
	for _, row := range t.Rows {
		rows = append(rows, row.cells(rounded, "-"))
	}
	t.addColumn(rows, Row.spoilt, "outcome", func(r Row) string {
		if r.spoilt() {
			return "✗ " + r.outcome()
		}
		return "✓"
	})
	t.addColumn(rows, func(r Row) bool { return r.Cost != nil }, "by formula", func(r Row) string {
		if r.Cost == nil {
			return "-"
		}
		return r.Cost.String()
	})
	_, err := io.WriteString(w, style.Fit(intro)+style.Grid(len(t.Axes), rows))
	return err
}

// addColumn adds a column if any row wants it.
func (t *Table) addColumn(rows [][]string, wants func(Row) bool, heading string, cell func(Row) string) {
	if !slices.ContainsFunc(t.Rows, wants) {
		return
	}
	rows[0] = append(rows[0], heading)
	for i, row := range t.Rows {
		rows[i+1] = append(rows[i+1], cell(row))
	}
}

// rounded keeps two decimals, or three digits of a small number.
func rounded(value any) string {
	x, ok := value.(float64)
	switch {
	case !ok:
		return fact.Format(value)
	case x < 1:
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	default:
		x = math.Round(x*100) / 100
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// CSV writes the table for a spreadsheet. The formula's columns go with messages, even if empty.
func (t *Table) CSV(w io.Writer) error {
	records := [][]string{t.headings()}
	formulas := slices.Contains(t.Facts, messagesFact)
	if formulas {
		records[0] = append(records[0], "by formula", "formula")
	}
	for _, row := range t.Rows {
		cells := process.Mapped(row.cells(fact.Format, ""), inert)
		if row.Cost != nil {
			cells = append(cells, strconv.Itoa(row.Cost.Messages), row.Cost.Sum())
		} else if formulas {
			cells = append(cells, "", "")
		}
		records = append(records, cells)
	}
	t.addColumn(records, Row.spoilt, "outcome", Row.outcome)
	return csv.NewWriter(w).WriteAll(records)
}

// inert keeps a spreadsheet from taking a scenario's value for a formula.
func inert(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
