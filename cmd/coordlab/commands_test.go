package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

// output runs a command in this process, and fails unless it exits with 0.
func output(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, errOut bytes.Buffer
	if status := execute(t.Context(), &streams{in: strings.NewReader(input), out: &out, errOut: &errOut}, args); status != exitDone {
		t.Fatalf("coordlab %s exits with %d: %s", strings.Join(args, " "), status, &errOut)
	}
	return out.String()
}

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		eachCommand(child, visit)
	}
}

func TestEveryHelpHasAnExample(t *testing.T) {
	eachCommand(newRootCommand(&streams{}), func(cmd *cobra.Command) {
		if !cmd.Hidden && !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s --help has no example", cmd.CommandPath())
		}
	})
}

func TestLessonsAndExplanationsFitAPipe(t *testing.T) {
	commands := [][]string{{"list"}, {"explain"}}
	for _, lesson := range suite.Sample(lab.Lessons(), 15) {
		commands = append(commands, []string{"run", lesson.Name()})
	}
	for _, a := range lab.Algorithms() {
		commands = append(commands, []string{"explain", a.Name()})
	}
	for _, args := range commands {
		for line := range strings.Lines(output(t, "", args...)) {
			if line = strings.TrimSuffix(line, "\n"); uniseg.StringWidth(line) > 100 || strings.HasSuffix(line, " ") ||
				strings.Contains(line, "%v") {
				t.Errorf("%v prints a line that is too wide, ends in a space or lacks a value: %q", args, line)
			}
		}
		for line := range strings.Lines(output(t, "", append(args, "--ascii")...)) {
			if strings.ContainsFunc(line, func(r rune) bool { return r > '~' }) {
				t.Errorf("%v --ascii prints %q", args, line)
			}
		}
	}
}

func TestColumnsLineUpWithWideAndAccentedNames(t *testing.T) {
	trace := output(t, "{algorithm: ricart-agrawala, processes: [김철수, José, Zoe\u0308], script: [{request: all}]}", "run", "-")
	columns, lines := map[int]bool{}, 0
	for line := range strings.Lines(trace) {
		if before, _, found := strings.Cut(line, " RA"); found {
			columns[uniseg.StringWidth(before)] = true
			lines++
		}
	}
	if len(columns) != 1 || lines < 18 {
		t.Errorf("the rules stand in columns %v:\n%s", columns, trace)
	}
}

func TestEveryAlgorithmCitesItsSource(t *testing.T) {
	for _, a := range lab.Algorithms() {
		if text := output(t, "", "explain", a.Name()); !strings.Contains(text, "\nSee section ") && !strings.Contains(text, "\nIt is not in the book. See ") {
			t.Errorf("%s has no Section", a.Name())
		}
	}
}
