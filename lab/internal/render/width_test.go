package render

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

func TestWidthAndCutAgreeWithTheSlowWay(t *testing.T) {
	words := []string{"a", "queue", "→", "김철수", "Zoe\u0308", "⊥", "a-word-that-is-longer-than-the-line"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		line := make([]string, 1+random.IntN(12))
		for i := range line {
			line[i] = words[random.IntN(1+random.IntN(len(words)))]
		}
		text, width := strings.Join(line, " "), 1+random.IntN(30)
		if Width(text) != uniseg.StringWidth(text) {
			t.Fatalf("%q is %d wide, not %d", text, uniseg.StringWidth(text), Width(text))
		}
		fit := 1
		for fit < len(line) && uniseg.StringWidth(strings.Join(line[:fit+1], " ")) <= width {
			fit++
		}
		if head, rest := cut(text, width); head != strings.Join(line[:fit], " ") || rest != strings.Join(line[fit:], " ") {
			t.Fatalf("%q at %d columns is cut into %q and %q", text, width, head, rest)
		}
	}
}

func TestCutKeepsAStampWhole(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		head  string
	}{
		{"its own (2, 1) is first", 12, "its own"},
		{"its own (2, 1) is first", 15, "its own (2, 1)"},
		{"sends reply(2, 1) back", 15, "sends"},
		{"(2, 1) is first", 4, "(2,"},
		{"set {p1, p2, p3, p4, p5, p6}", 21, "set {p1, p2, p3, p4,"},
	} {
		if head, rest := cut(c.text, c.width); head != c.head || head+" "+rest != c.text {
			t.Errorf("%q at %d columns is cut into %q and %q", c.text, c.width, head, rest)
		}
	}
}
