package table

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func read(t testing.TB, text string) (*Table, error) {
	path := filepath.Join(t.TempDir(), "t.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path, func(r Row) bool { return r.Column("lms_id") >= 0 }, "lms_id")
}

func encode(mark, text string) string {
	encoded, _ := encodings[mark].NewEncoder().String(text)
	return encoded
}

func TestSavedFormsReadAlike(t *testing.T) {
	const clean = "lms_id,name\n1,\"Zoë, A\"\n2,B\n"
	for name, text := range map[string]string{
		"clean":      clean,
		"mark":       "\ufeff" + clean,
		"utf-16 le":  encode("\xff\xfe", "lms_id\tname\r\n1\tZoë, A\r\n2\tB\r\n"),
		"utf-16 be":  encode("\xfe\xff", clean),
		"semicolons": "sep=;\nLMS ID;Name;\n1;Zoë, A;\n;;\n2;B;\n",
		"title":      "The \"big\" class, 2026\n\n,\n" + clean + "\n , \n",
		"old mac":    strings.ReplaceAll(clean, "\n", "\r"),
		"spaces":     " Lms-Id , NAME\n 1\u00a0, \"Zoë, A\"\n2\u200b,B ",
		"two files":  "lms_id,name\n1,\"Zoë, A\"\nlms_id,name\n2,B\n",
	} {
		table, err := read(t, text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got []string
		for _, row := range table.Rows {
			got = append(got, row.Cell(table.Column("lms_id")), row.Cell(table.Column("name")))
		}
		if want := []string{"1", "Zoë, A", "2", "B"}; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
		if same, err := table.Bytes(); string(same) != text || err != nil {
			t.Errorf("%s: written back as %q, %v", name, same, err)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "t.csv:1: there is no header row with lms_id",
		"lms_id,name\n1,a\n2,Zo\xeb\n": "t.csv:3: this is not UTF-8",
		"l\x00m\x00s\x00":              "t.csv:1: this is not UTF-8",
		"lms_id,name\n1,\"a\n2,b\n":    "t.csv:2: a quotation mark",
		"x\n\nlms_id,name\n1,Doe, J\n": "t.csv:4: this row has 3 cells but the header has 2",
		"lms_id,name,Name\n":           `t.csv:1: two columns are called "name"`,
		strings.Repeat(",", MaxCells):  "at most 1000000 cells",
		strings.Repeat("x", MaxSize+1): "at most 16 MB",
	} {
		table, err := read(t, text)
		if err == nil {
			table.Column("name")
			err = table.Err()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestSetChangesNothingElse(t *testing.T) {
	table, err := read(t, encode("\xff\xfe", "Title\r\n\"lms_id\";a;b\r\n\"1\";\"x\r\ny\";  \"é\"\r\n;;\r\n2\r\n3;old;"))
	if err != nil {
		t.Fatal(err)
	}
	table.Set(table.Rows[2], 2, "=1")
	table.Set(table.Rows[1], 2, "a;\"b")
	table.Set(table.Rows[1], 1, "2")
	table.Set(table.Rows[0], 1, "7,5")
	want := encode("\xff\xfe", "Title\r\n\"lms_id\";a;b\r\n\"1\";7,5;  \"é\"\r\n;;\r\n2;2;\"a;\"\"b\"\r\n3;old;'=1")
	if got, err := table.Bytes(); string(got) != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzSet(f *testing.F) {
	f.Add("lms_id,a\n1, \"b\"\r\n2\n")
	f.Add("lms_id;a;b\r\"1\r\";;\r")
	f.Fuzz(func(t *testing.T, text string) {
		before, err := read(t, text)
		if err != nil || len(before.Header.Cells) < 2 {
			return
		}
		for _, row := range before.Rows {
			before.Set(row, 1, "12345")
		}
		data, _ := before.Bytes()
		after, err := read(t, string(data))
		if err != nil || len(after.Rows) != len(before.Rows) {
			t.Fatalf("%q became %q: %v", text, data, err)
		}
		for i, row := range after.Rows {
			if row.Cell(1) != "12345" || row.Cell(0) != before.Rows[i].Cell(0) || row.Cell(2) != before.Rows[i].Cell(2) {
				t.Fatalf("%q became %q", text, data)
			}
		}
	})
}

func TestWriteKeepsTextAsText(t *testing.T) {
	var out strings.Builder
	err := Write(&out, [][]string{{"=1+1", "+x", "-x", "@x", "\t=x", "a;=b", "-2.5", "a-b", "\x1b[2J", "a,b"}})
	if want := "'=1+1,'+x,'-x,'@x,' =x,a;'=b,-2.5,a-b,\" [2J\",\"a,b\"\n"; out.String() != want || err != nil {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestNumber(t *testing.T) {
	for cell, want := range map[string]float64{"3": 3, "2.5": 2.5, "2,5": 2.5, ".5": 0.5, "0,125": 0.125, "1.125": 1.125} {
		if got, err := Number(cell); got != want || err != nil {
			t.Errorf("%q: got %v, %v", cell, got, err)
		}
	}
	for _, cell := range []string{"", "1,000", "NaN", "Inf", "1e3", "0x10", "50%", "1/2", "1.2.3"} {
		if got, err := Number(cell); err == nil {
			t.Errorf("%q was read as %v", cell, got)
		}
	}
}
