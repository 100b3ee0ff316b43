package yamldoc_test

import (
	"fmt"
	"strings"
	"testing"

	"coordlab/lab/yamldoc"
)

func TestNumbersAreNeverGuessed(t *testing.T) {
	const refused = -1
	for text, want := range map[string]int{
		"010": 10, `"7"`: 7, "+3": 3, "2.0": 2, "1e3": refused, "1.9": refused, "1.000": refused, "1,000": refused, "0x10": refused,
		"1:30": refused, "": refused, "~": refused, "-2": refused, "5001": refused, "99999999999999999999": refused, "[1]": refused,
	} {
		got, err := parse(t, "a: "+text).Get("a").Int(0, 5000)
		if err != nil {
			got = refused
		}
		if got != want {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for text, ok := range map[string]bool{"0.5": true, `".5"`: true, "0,5": false, ".inf": false, "NaN": false} {
		if got, err := parse(t, text).Float(); (err == nil) != ok || ok && got != 0.5 {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestWordsRefuseLookAlikes(t *testing.T) {
	for text, want := range map[string]string{"“a": "curly quote", "a，b": "full-width", "ｐ1": `type "p"`, "a\u202eb": "U+202E", `" "`: "single value"} {
		if _, err := parse(t, text).Word(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestUnderline(t *testing.T) {
	long := strings.Repeat("x", 200)
	for text, want := range map[string]string{
		"{민수: 1, a: 영희}":                     "  1 | {민수: 1, a: 영희}\n    |              ^^^^",
		"{b:\t1, a: [1, [2]], c: 3}":         "  1 | {b:\\t1, a: [1, [2]], c: 3}\n    |            ^^^^^^^^",
		"a:\n  b: 1  # why":                  "  2 |   b: 1  # why\n    |   ^^^^",
		"{" + long + ", a: b, " + long + "}": "  1 | ..." + long[:25] + ", a: b, " + long[:57] + "...\n    | " + strings.Repeat(" ", 33) + "^",
	} {
		_, got, _ := strings.Cut(parse(t, text).Get("a").Errorf("no").Error(), "\n")
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestEqual(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"{a_b: P1, c: [3]}", `{C: "3", a-b: p1}`}: true, {"Ricart Agrawala", "ricart-agrawala"}: true, {"{a, b}", "[a, b]"}: true,
		{"[a, b]", "[b, a]"}: false, {"1", "-1"}: false, {"{a: 1}", "{a: 1, b: 2}"}: false, {"{a: {b:c}}", "{a: {b:c}}"}: false,
	} {
		if parse(t, pair[0]).Equal(parse(t, pair[1])) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}

func TestOverlayKeepsRepeatedKeysRepeated(t *testing.T) {
	if parse(t, "a: 1").Overlay(parse(t, "a: 1\na: 2")).Check() == nil {
		t.Error("the repeat went unnoticed")
	}
}

func ExampleNode_Fields() {
	keys := yamldoc.Keys{{Name: "time_limit"}, {Name: "retries"}}
	root, _ := yamldoc.Parse("job.yaml", []byte("retrys: 2\nTime-Limit: soon\n"))

	var errs yamldoc.Errors
	fields, err := root.Fields(keys)
	errs.Add(err)
	_, err = fields["time_limit"].Int(1, 60)
	errs.Add(err)
	fmt.Println(errs.Err())
	// Output:
	// job.yaml:1:1: unknown key "retrys"
	//   1 | retrys: 2
	//     | ^^^^^^
	//     did you mean "retries"?
	// job.yaml:2:13: "Time-Limit" needs a whole number, not "soon"
	//   2 | Time-Limit: soon
	//     |             ^^^^
}

func ExampleNode_Overlay() {
	given, _ := yamldoc.Parse("given.yaml", []byte("title: Given\nnetwork: {delay: 2}\n"))
	mine, _ := yamldoc.Parse("mine.yaml", []byte("network:\n  fifo: false\n"))

	both := given.Overlay(mine).With("title", yamldoc.Node{})
	fmt.Print(string(both.YAML()))
	fmt.Println(both.Get("network").Get("delay").Position())
	fmt.Println(both.Get("network").Get("fifo").Position())
	// Output:
	// network:
	//   delay: 2
	//   fifo: false
	// given.yaml 2 18
	// mine.yaml 2 9
}
