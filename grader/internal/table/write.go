package table

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"unicode"

	"coordlab/internal/lazy"

	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
)

// encodings maps a byte-order mark to the encoding that writes it back.
var encodings = map[string]encoding.Encoding{
	"\xef\xbb\xbf": textunicode.UTF8BOM,
	"\xff\xfe":     textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM),
	"\xfe\xff":     textunicode.UTF16(textunicode.BigEndian, textunicode.UseBOM),
}

type edit struct {
	row    Row
	column int
	value  string
}

// Set changes a cell in what Bytes returns. Set each cell at most once.
func (t *Table) Set(row Row, column int, value string) {
	value = Text(value)
	if strings.ContainsAny(value, "\"\n"+string(t.separator)) {
		value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	t.edits = append(t.edits, edit{row, column, value})
}

// Bytes returns the file as it was read, byte for byte, but for the cells
// that were Set.
func (t *Table) Bytes() ([]byte, error) {
	slices.SortFunc(t.edits, func(a, b edit) int { return cmp.Or(a.row.Line-b.row.Line, a.column-b.column) })
	var out strings.Builder
	done, line, width := 0, 0, 0
	for _, e := range t.edits {
		if e.row.Line != line {
			line, width = e.row.Line, len(e.row.Cells)
		}
		start, end := t.span(e.row, e.column)
		out.WriteString(t.text[done:start])
		for ; width <= e.column; width++ {
			out.WriteRune(t.separator)
		}
		out.WriteString(e.value)
		done = end
	}
	out.WriteString(t.text[done:])
	return cmp.Or(encodings[t.mark], encoding.Nop).NewEncoder().Bytes([]byte(out.String()))
}

func (t *Table) span(r Row, column int) (start, end int) {
	switch last := len(r.starts) - 1; {
	case column > last:
		return r.end, r.end
	case column == last:
		return r.starts[column], r.end
	}
	return r.starts[column], strings.LastIndexByte(t.text[:r.starts[column+1]], byte(t.separator))
}

// Write writes rows as UTF-8 CSV, with every cell passed through Text.
func Write(w io.Writer, rows [][]string) error {
	out := csv.NewWriter(w)
	for _, row := range rows {
		safe := make([]string, len(row))
		for i, cell := range row {
			safe[i] = Text(cell)
		}
		if err := out.Write(safe); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

var (
	plainNumber = lazy.Regexp(`^-?\d+([.,]\d+)?$`)
	// A spreadsheet set to semicolons starts a new cell after each one.
	formulaStart = lazy.Regexp(`(^|[;\n])([\s\p{Z}"]*[=+\-@＝＋－＠])`)
)

// Text returns a cell that a spreadsheet shows instead of computing: an
// apostrophe goes before anything that could start a formula, and control
// characters other than the newline become spaces. Numbers are left alone.
func Text(cell string) string {
	if plainNumber().MatchString(cell) {
		return cell
	}
	cell = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, cell)
	return formulaStart().ReplaceAllString(cell, "$1'$2")
}
