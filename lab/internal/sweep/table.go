package sweep

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
)

func (t *Table) hasFormula() bool {
	return slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Cost != nil })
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

func formula(cost *process.Cost) string {
	if cost.AtMost {
		return "at most " + cost.Formula
	}
	return cost.Formula
}

// Text writes the table for a person. spell is applied before the columns are lined up.
func (t *Table) Text(w io.Writer, spell func(string) string) error {
	var page strings.Builder
	if intro := strings.TrimSpace(t.Title + "\n" + strings.Join(t.Notes, "\n")); intro != "" {
		page.WriteString(spell(intro) + "\n\n")
	}
	columns := tabwriter.NewWriter(&page, 0, 0, 2, ' ', 0)
	line := func(cells []string) { fmt.Fprintln(columns, spell(strings.Join(cells, "\t"))) }
	headings, formulas := t.headings(), t.hasFormula()
	if formulas {
		headings = append(headings, "by formula")
	}
	line(headings)
	for _, row := range t.Rows {
		cells := t.cells(row, rounded, "-")
		switch {
		case row.Values == nil:
			cells = append(cells, "stopped at its limit")
		case row.Cost != nil:
			cells = append(cells, fmt.Sprintf("%s = %d", formula(row.Cost), row.Cost.Messages))
		case formulas:
			cells = append(cells, "-")
		}
		line(cells)
	}
	_ = columns.Flush() // it writes to memory
	_, err := io.WriteString(w, page.String())
	return err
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
			cells = append(cells, strconv.Itoa(row.Cost.Messages), formula(row.Cost))
		} else if formulas {
			cells = append(cells, "", "")
		}
		records = append(records, cells)
	}
	return csv.NewWriter(w).WriteAll(records)
}

// inert keeps a spreadsheet from taking a scenario's value for a formula.
func inert(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
