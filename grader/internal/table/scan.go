package table

import (
	"encoding/csv"
	"io"
	"strings"
	"unicode"
)

// A scanner reads rows and remembers where their cells lie in the text.
type scanner struct {
	text   string
	reader *csv.Reader
	lines  []int // where each line begins
}

func newScanner(text string, separator rune) *scanner {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // Excel's "CSV (Macintosh)"
	}
	s := &scanner{text: text, reader: csv.NewReader(strings.NewReader(text))}
	s.reader.Comma = separator
	s.reader.FieldsPerRecord = -1
	s.reader.TrimLeadingSpace = separator != '\t'
	offset := 0
	for line := range strings.Lines(text) {
		s.lines = append(s.lines, offset)
		offset += len(line)
	}
	return s
}

func (s *scanner) next() (Row, error) {
	cells, err := s.reader.Read()
	if err != nil {
		return Row{}, err
	}
	row := Row{Cells: cells, starts: make([]int, len(cells))}
	row.Line, _ = s.reader.FieldPos(0)
	row.end = len(strings.TrimRight(s.text[:s.reader.InputOffset()], "\r\n"))
	for i, cell := range cells {
		line, column := s.reader.FieldPos(i)
		row.starts[i] = min(s.lines[line-1]+column-1, row.end)
		cells[i] = strings.TrimFunc(cell, invisible)
	}
	return row, nil
}

func invisible(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// find reads up to the header. A title need not be well-formed CSV.
func (s *scanner) find(isHeader func(Row) bool) (Row, bool) {
	for range MaxTitleRows + 1 {
		row, err := s.next()
		if err == io.EOF {
			break
		}
		if err == nil && isHeader(row) {
			return row, true
		}
	}
	return Row{}, false
}
