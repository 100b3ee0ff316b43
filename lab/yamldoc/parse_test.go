package yamldoc_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"coordlab/lab/testdata/suite"
	"coordlab/lab/yamldoc"
)

func parse(t *testing.T, text string) yamldoc.Node {
	t.Helper()
	n, err := yamldoc.Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// mistake returns all that is wrong with a document's YAML.
func mistake(text string) string {
	n, err := yamldoc.Parse("f", []byte(text))
	if err == nil {
		err = n.Check()
	}
	return fmt.Sprint(err)
}

func TestSavedInOtherWays(t *testing.T) {
	const clean = "a: José\nb: [1, ⊥]\n"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return text
	}
	for _, text := range []string{
		"\ufeff" + clean, utf16(unicode.LittleEndian), utf16(unicode.BigEndian), "---\n" + clean + "---\n", clean + "...\n",
		"a: José \t\r\nb: [1, ⊥]\r\n", "a: José\rb: [1, ⊥]", "a:\tJose\u0301\nb:\u00a0[1,\u200b ⊥]", "  a: José\n  b: [1, ⊥]",
		"a: “José”\nb: [1, ‘⊥’] # caf\xe9", "<<: [{a: José}, {a: x, b: y}]\nb: [&one 1, ⊥]",
	} {
		n := parse(t, text)
		got, err := n.Get("a").Word()
		if got != "José" || err != nil || !n.Equal(parse(t, clean)) {
			t.Errorf("%q reads as %s", text, n.YAML())
		}
	}
}

func TestMistakesNameTheirLineAndCause(t *testing.T) {
	filler := strings.Repeat("  - {at: 1}\n", 50)
	for text, want := range map[string]string{
		"a: {p2:u}":                       "f:1:5: a space is missing after the colon",
		"a: 1\nb:2\nc: 3":                 "f:2:1: a space is missing after the colon",
		"a:1\nb: 2":                       "f:1:1: a space is missing after the colon",
		"a: 1\nb:2":                       "f:2:1: a space is missing after the colon",
		"a: 1\nb 2\nc: 3":                 "f:2:1: this line has no key",
		"a\nb: 2":                         "f:1:1: this line has no key",
		"a: 1\nb = 2\n":                   "f:2:3: YAML has no equals sign",
		"a:\n\tb: 1":                      "f:2:1: this line is indented with a tab",
		"a: 1\nb：2\nc: 3":                 "f:2:2: ： is a full-width colon",
		"a: 1\nA: 2":                      `f:2:1: the key "A" is repeated`,
		"a: 1\n---\nb: 2":                 "f:2:1: a second YAML document",
		"  a: 1\nb: 2":                    "f:2:1: this does not fit",
		"a: 1\n  b: 2":                    "f:2:3: this key cannot start here",
		"a: Bully: the worst case":        "f:1:9: this line has a second colon",
		"a:\n" + filler + " - x\n":        "f:52:2: this does not fit",
		"a:\n  - {at: 1\n" + filler:       "f:2:3: a } or a comma is missing",
		"a: {hint: Why?}\n":               "f:1:14: a question mark cannot stand",
		"a: [1, 2\nb: 3\n":                "f:1:1: a ] or a comma is missing",
		"a: 1\nb: \"x\nc: 3":              "f:2:1: a quote is never closed",
		"a:\n  - x: 1\n  -y: 2":           "f:3:3: a space is missing after the dash",
		"```yaml\na: 1\n```":              "f:1:1: this is a Markdown fence",
		"a:\n  b: ?\n  c: 1":              "f:2:6: a value cannot start with a question mark",
		"a: 1\nb: *c":                     "f:2:4: no anchor has this name",
		"a: &a [*a]":                      "f:1:8: the alias *a is inside",
		"{1: 1, <<: {[1]: 2}}":            "f:1:13: this needs a name as its key, not a list",
		"a: {<<: 1}":                      "f:1:5: << needs keys with values",
		"a: !v":                           "f:1:4: YAML takes !v as a tag",
		`a: "\e[2J"`:                      "f:1:4: this holds the control character U+001B",
		"a: caf\xe9":                      "f:1:4: this is not UTF-8 text",
		"a\x00:\x00 \x001\x00":            "f:1:1: the file holds control characters",
		"a: 1\nb: 2\nc: \x1b[2J\nd: 4":    "f:3:1: the file holds control characters",
		"a: [1,\n  2]\nb: {c: 1\nd: 2\n":  "f:3:1: a } or a comma is missing",
		"a: 1\nb: [1, 2]]\n\n\nc: 3\nd:4": "f:2:1: this does not fit",
	} {
		if got := mistake(text); !strings.HasPrefix(got, want) {
			t.Errorf("%.60q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOnlyTheBrokenPartIsLost(t *testing.T) {
	for _, q2 := range []string{"q2: {p2:u}", "q2: {a: 1, a: 2}", "q2: 1\nQ2: 2", "q2:\n\ta: 1", "q2: [1", "q2:7", `q2: "x`, "q2: *x", "q2: a: b", "---\nq2: {a:b}"} {
		root, _ := yamldoc.Parse("f", []byte("q1:\n  a: 1\n"+q2+"\nq3: {a: 3}\n"))
		one, _ := root.Get("q1").Get("a").Int(0, 9)
		three, _ := root.Get("q3").Get("a").Int(0, 9)
		_, line, _ := root.Get("q3").Position()
		if one != 1 || three != 3 || line != 4+strings.Count(q2, "\n") || root.Get("q2").Check() == nil {
			t.Errorf("%q: q1 is %d, q3 is %d on line %d, q2 gives %v", q2, one, three, line, root.Get("q2").Check())
		}
	}
}

// oversized has documents that are past a limit, and a part of each refusal.
func oversized() map[string][2]string {
	bomb := func(first string) string {
		text := "a0: &a0 " + first + "\n"
		for i := range 20 {
			text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
		}
		return text
	}
	nested := func(n int, inside string) string { return strings.Repeat("[", n) + inside + strings.Repeat("]", n) }
	return map[string][2]string{
		"size":       {strings.Repeat("#", yamldoc.MaxSize+1), "limit of 512 KiB"},
		"depth":      {nested(33, ""), "limit of 32 levels"},
		"deepest":    {nested(yamldoc.MaxSize/2, ""), "limit of 32 levels"},
		"aliasDepth": {"- &a " + nested(20, "") + "\n- " + nested(20, "*a"), "limit of 32 levels"},
		"values":     {"{" + strings.Repeat("a,", yamldoc.MaxSize/2-1) + "}", "limit of 100000 values"},
		"aliases":    {bomb("x"), "limit of 100000 values"},
		"text":       {bomb(strings.Repeat("x", 100_000)), "limit of 2048 KiB of text"},
		"repeats":    {strings.Repeat("a: 1\n", 45_000), "more mistakes"},
		"syntax":     {strings.Repeat("a: [\n", 6000), "f:"},
		"longSyntax": {strings.Repeat("- a\n", 130_000) + "]", "f:"},
	}
}

func TestLimits(t *testing.T) {
	suite.Slow(t)
	for name, c := range oversized() {
		if got := mistake(c[0]); !strings.Contains(got, c[1]) || len(got) > 20_000 {
			t.Errorf("%s: got %.300s, want %q", name, got, c[1])
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for name, c := range oversized() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mistake(c[0])
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"a: &x {b: [1, “c”], d: }\ne: {<<: *x, f: ~}", "q1: {p2:u}\nq2: [", "- |\n  a\n- {a, b}\n- !!str 1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := mistake(text); strings.ContainsAny(got, "\x1b\x00\r\t") {
			t.Fatalf("%q", got)
		} else if got != "<nil>" {
			return
		}
		if written := string(parse(t, text).YAML()); mistake(written) != "<nil>" {
			t.Fatalf("written as %q: %s", written, mistake(written))
		}
	})
}
