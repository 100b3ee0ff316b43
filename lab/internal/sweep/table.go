package sweep

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/render"
)

func (t *Table) hasFormula() bool {
	return slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Cost != nil })
}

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
	var headings []string
	for _, axis := range t.Axes {
		headings = append(headings, axis.Key)
	}
	return append(headings, t.Facts...)
}

// cells writes a row's settings and facts. A fact without a value is written as missing.
func (t *Table) cells(row Row, format func(any) string, missing string) []string {
	cells := slices.Clone(row.Settings)
	for i := range t.Facts {
		if row.Values == nil || row.Values[i] == nil {
			cells = append(cells, missing)
		} else {
			cells = append(cells, format(row.Values[i]))
		}
	}
	return cells
}

// Text writes the table for a person.
func (t *Table) Text(w io.Writer, style render.Style) error {
	intro := strings.TrimSpace(t.Title + "\n" + strings.Join(t.Notes, "\n"))
	if intro != "" {
		intro += "\n\n"
	}
	rows := [][]string{t.headings()}
	for _, row := range t.Rows {
		rows = append(rows, t.cells(row, rounded, "-"))
	}
	t.addColumn(rows, slices.ContainsFunc(t.Rows, Row.spoilt), "outcome", func(r Row) string {
		if r.spoilt() {
			return "✗ " + r.outcome()
		}
		return "✓"
	})
	t.addColumn(rows, t.hasFormula(), "by formula", func(r Row) string {
		if r.Cost == nil {
			return "-"
		}
		return r.Cost.String()
	})
	_, err := io.WriteString(w, style.Fit(intro)+style.Grid(len(t.Axes), rows))
	return err
}

func (t *Table) addColumn(rows [][]string, wanted bool, heading string, cell func(Row) string) {
	if !wanted {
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
		cells := t.cells(row, fact.Format, "")
		for i, cell := range cells {
			cells[i] = inert(cell)
		}
		if row.Cost != nil {
			cells = append(cells, strconv.Itoa(row.Cost.Messages), row.Cost.Sum())
		} else if formulas {
			cells = append(cells, "", "")
		}
		records = append(records, cells)
	}
	t.addColumn(records, slices.ContainsFunc(t.Rows, Row.spoilt), "outcome", Row.outcome)
	return csv.NewWriter(w).WriteAll(records)
}

// inert keeps a spreadsheet from taking a scenario's value for a formula.
func inert(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
