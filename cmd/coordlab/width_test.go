package main

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

// onTerminal gives all that a command prints on a terminal of some width, or for 0 in a pipe.
func onTerminal(t *testing.T, width int, input string, args ...string) string {
	var out bytes.Buffer
	execute(t.Context(), &streams{in: strings.NewReader(input), out: &out, errOut: &out,
		style: lab.Style{Width: width}, errWidth: width}, args)
	return out.String()
}

// wordsOf lists a text's words, whatever their order. Punctuation at their ends varies with the layout.
func wordsOf(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		if word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }); word != "" {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return words
}

// fits checks that no line is too wide, and that each word of the piped text is there, and whole.
func fits(t *testing.T, input string, args ...string) {
	piped := wordsOf(onTerminal(t, 0, input, args...))
	for _, width := range []int{60, 80} {
		text := onTerminal(t, width, input, args...)
		for line := range strings.Lines(text) {
			if line = strings.TrimSuffix(line, "\n"); uniseg.StringWidth(line) > width {
				t.Errorf("%v passes %d columns: %q", args, width, line)
			}
		}
		words, want := wordsOf(text), piped
		if args[0] == "sweep" { // a wide table repeats its first columns
			words, want = slices.Compact(words), slices.Compact(slices.Clone(want))
		}
		if !slices.Contains(args, "--diagram") && !slices.Equal(words, want) { // an arrow has a label only where that fits
			t.Errorf("%v has other words at %d columns:\n%s", args, width, text)
		}
	}
}

func TestEveryLessonFitsATerminal(t *testing.T) {
	t.Parallel()
	for _, lesson := range suite.Sample(lab.Lessons(), 15) {
		fits(t, "", "run", lesson.Name())
		fits(t, "", "run", lesson.Name(), "--diagram", "--ascii")
	}
}

func TestEveryCommandFitsATerminal(t *testing.T) {
	suite.Slow(t)
	t.Parallel()
	for _, a := range lab.Algorithms() {
		fits(t, "", "explain", a.Name())
	}
	eachCommand(newRootCommand(&streams{}), func(cmd *cobra.Command) {
		fits(t, "", append(strings.Fields(cmd.CommandPath())[1:], "--help")...)
	})
	for _, command := range []string{
		"list", "explain", "explain nothing-at-all", "explain mutex", "explain integrity", "run", "run bully --as p2", "run seven-generals --fact heard",
		"explore maekawa-deadlock", "explore four-generals", "explore ricart-agrawala --max-states 10",
		"compare three-generals three-generals-commander --as p2",
		"sweep ring-election-worst --processes 3..5", "sweep ring-election --processes 3..5",
		"sweep throughput --algorithms central-server,maekawa-deadlock-free,maekawa --processes 4",
		"grade ../../grader/sample/assignment.yaml ../../grader/sample/submissions --roster ../../grader/sample/roster.csv",
	} {
		fits(t, "", strings.Fields(command)...)
	}
	fits(t, "1 1\nhelp\n", "step", "maekawa-deadlock")
	fits(t, "{algorithm: ricart-agrawala, processes: [김철수김철수김철수김철수, a-process-with-quite-a-long-name, c], script: [{request: all}]}", "run", "-")
}

func TestAFoldedErrorStillPointsAtTheMistake(t *testing.T) {
	const scenario = "{title: a line that does not fit, algorithm: bully, processes: 3, script: {elect: p9}}"
	lines := strings.Split(onTerminal(t, 60, scenario, "run", "-"), "\n")
	if len(lines) < 4 || !strings.Contains(lines[3], "^^") || strings.Index(lines[2], "p9") != strings.Index(lines[3], "^^") {
		t.Errorf("the carets are not under p9:\n%s", strings.Join(lines, "\n"))
	}
}
