package fact

import (
	"fmt"
	"strings"
	"testing"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

var matchConfig = &process.Config{N: 3, Names: []string{"p1", "p2", "p10", "server"}, IDs: []int{3, 1, 24}, Server: 3}

func mapOf(pairs ...any) *Map {
	m := &Map{}
	for i := 0; i < len(pairs); i += 2 {
		m.Add(pairs[i].(string), pairs[i+1])
	}
	return m
}

// Answers are separated by " ¦ ". Refused ones are not of the fact's type.
var matchCases = []struct {
	of                    Type
	value                 any
	right, wrong, refused string
}{
	{Of(Int), 23, `23 ¦ "23" ¦ 023 ¦ 23.0 ¦ 46/2 ¦ [23] ¦ “23”`, `22 ¦ 23.004 ¦ -23 ¦ ¦ "" ¦ null ¦ none`, "many ¦ 1/0 ¦ 2,3 ¦ [23, 24] ¦ {a: 23} ¦ NaN ¦ 0x17"},
	{Of(Int), 0, "0 ¦ none", "null ¦ ", "no"},
	{Of(Int), nil, "null ¦ ~ ¦ none ¦ undecided", "0 ¦ ", ""},
	{Of(Number), 1.0 / 3, "1/3 ¦ 2 / 6 ¦ 0.33 ¦ .333 ¦ 0.333333", "0.3 ¦ 0.34 ¦ 0.330 ¦ 33/100", "0,33"},
	{Of(Number), 0.125, "1/8 ¦ 0.125 ¦ 0.13 ¦ 0.12", "0.1", ""},
	{Of(Number), 0.001, "0.001", "0.00 ¦ 0", ""},
	{Of(Bool), true, "true ¦ Yes", "no ¦ false ¦ none", "holds ¦ 1"},
	{Of(Property), Holds, "holds ¦ yes ¦ True ¦ HOLDS", "no ¦ violated ¦ unknown ¦ does not hold", "maybe"},
	{Of(Process), "p2", "p2 ¦ P2 ¦ 1 ¦ [p2]", "p1 ¦ 3 ¦ bottom ¦ none ¦ server", "2 ¦ p9 ¦ p1, p2"},
	{Of(Process), "⊥", "⊥ ¦ Bottom ¦ _|_", "null ¦ p1", ""},
	{Of(Text), "attack", "attack ¦ Attack", "retreat ¦ ⊥ ¦ undecided", "[a, b]"},
	{Of(Text), "none", "none", "null", ""},
	{Of(Text), nil, "undecided ¦ none ¦ null", "⊥ ¦ bottom ¦ ", ""},
	{Of(List, Process), []any{"p2", "p1"}, "P2, p1 ¦ [p2, p1] ¦ p2 p1 ¦ {p2, p1} ¦ 1, 3 ¦ p2 -> p1 ¦ p2→p1 ¦ \n- p2\n- p1",
		"p1, p2 ¦ p2 ¦ none ¦ [p2, p1, p1]", "p2, p7 ¦ {p2: 1} ¦ p2，p1"},
	{Of(List, Int), []any{2, 2}, "2 2 ¦ [2, 2.0]", "2 ¦ []", "2, x"},
	{Of(List, Text), []any{"at dawn", "u"}, "at dawn, U ¦ [at dawn, u]", "u, at dawn", ""},
	{Of(List, Text), []any{"at dawn"}, "at dawn ¦ At Dawn", "dawn", ""},
	{Of(Set, Process), []any{"p2", "p10"}, "p10, p2 ¦ {24, P2} ¦ [p2, p2, p10]", "p2 ¦ [p1, p2, p10]", ""},
	{Of(Set, Process), []any{}, "[] ¦ {} ¦ none ¦ Nobody ¦ ∅", `p1 ¦ ¦ null ¦ "" ¦ ","`, `"-"`},
	{Of(Set, Says), []any{"3:v", "1:3:⊥"}, "[1:3:bottom, 3:v] ¦ 3:V 1:3:⊥ ¦ {3:v, 1:3:⊥} ¦ p1:v, p2:p1:⊥", "3:v ¦ [3:u, 1:3:⊥]", "v ¦ 9:v ¦ 3::v"},
	{Of(ByProcess, Text), mapOf("p1", "v", "p2", nil), "{p2: undecided, P1: v} ¦ {3: V, 1: null} ¦ [p1: v, p2: none] ¦ [V, undecided]",
		"{p1: v} ¦ {p1: v, p2: } ¦ {} ¦ [null, v]", "[v] ¦ v ¦ {p1:v} ¦ {p1: v, 3: v} ¦ {p1: v, p1: v} ¦ {p9: v}"},
	{Of(ByProcess, Int), nil, "null", "[41, 34] ¦ {p1: 41}", "[41, x]"},
	{Of(ByProcess, Process), mapOf(), "{} ¦ none", "{p1: p1} ¦ ¦ {p1: }", ""},
	{Of(ByProcess, Set, Process), mapOf("p1", []any{"p2", "p10"}, "p2", []any{}), "\n p1: p10, p2\n p2: none", "{p1: p2, p2: []}", ""},
	{Of(ByName, Int), mapOf("request", 6, "reply", 0), "{Request: 6} ¦ {request: 6, reply: 0, token: 0}", "{} ¦ {reply: 0} ¦ {request: , token: }", "{request=6, reply=0} ¦ {request 6} ¦ {6, 0}"},
}

func answer(text string) (yamldoc.Node, error) {
	root, err := yamldoc.Parse("answers.yaml", []byte("q: "+text))
	return root.Get("q"), err
}

func match(t *testing.T, of Type, value any, text string) (Score, error) {
	t.Helper()
	n, err := answer(text)
	if err != nil {
		t.Fatal(err)
	}
	return Match(Fact{Def: Def{Type: of}, Value: value, Config: matchConfig}, n)
}

func TestMatchByMeaning(t *testing.T) {
	for _, c := range matchCases {
		for want, answers := range map[string]string{"right": c.right, "wrong": c.wrong, "refused": c.refused} {
			for text := range strings.SplitSeq(answers, "¦") {
				score, err := match(t, c.of, c.value, text)
				got := "wrong"
				if err != nil {
					got = "refused"
				} else if score.Right == score.Of {
					got = "right"
				}
				if got != want && answers != "" || score.Of < 1 || err != nil && score.Right > 0 {
					t.Errorf("%q for %s is %s, want %s: %+v %v", text, Format(c.value), got, want, score, err)
				}
			}
		}
	}
}

func TestMapsEarnCreditByEntry(t *testing.T) {
	decisions, sent := mapOf("p2", "v", "p10", "⊥"), mapOf("request", 6, "reply", 4, "release", 0)
	for _, c := range []struct {
		of         Type
		value      any
		text, want string
	}{
		{Of(ByProcess, Text), decisions, "{24: bottom, P2: u}", "{1 2 {p2: u, p10: ⊥} [p2]}"},
		{Of(ByProcess, Text), decisions, "{p1: v, p2: V}", "{1 3 {p2: v, p1: v} [p10 p1]}"},
		{Of(ByProcess, Text), decisions, "{p2: , p10: }", "{0 2  []}"},
		{Of(ByName, Int), sent, "{request: 6}", "{2 3 {request: 6} [reply]}"},
		{Of(ByName, Int), sent, "{request: 1}", "{0 3 {request: 1} [request reply]}"},
		{Of(ByName, Int), sent, "{reply: 4, request: 6, grant: 2}", "{3 4 {request: 6, reply: 4, grant: 2} [grant]}"},
		{Of(Set, Process), []any{}, "24 P2", "{0 1 [p2, p10] []}"},
	} {
		if score, err := match(t, c.of, c.value, c.text); err != nil || fmt.Sprint(score) != c.want {
			t.Errorf("%s: got %v, %v; want %s", c.text, score, err, c.want)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, c := range matchCases {
		for text := range strings.SplitSeq(c.right+"¦"+c.refused, "¦") {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, _ := answer(text) // what is saved of a broken file gets marked too
		for _, c := range matchCases {
			score, err := Match(Fact{Def: Def{Type: c.of}, Value: c.value, Config: matchConfig}, n)
			if score.Of < 1 || score.Right < 0 || score.Right > score.Of || err != nil && score.Right > 0 {
				t.Fatalf("%s: %+v, %v", Format(c.value), score, err)
			}
			if _, isMap := c.value.(*Map); !isMap && score.Right == 1 && score.Given != Format(c.value) {
				t.Fatalf("%s passed for %s", score.Given, Format(c.value))
			}
		}
	})
}
