package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	localLink   = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func pages(t *testing.T) []string {
	all := []string{"../../README.md"}
	for _, pattern := range []string{"../../docs/*.md", "../../docs/*/*.md", "../../grader/course/README.md"} {
		found, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, found...)
	}
	return all
}

func readPage(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// TestDocs follows each page as a reader would. A block with a title is saved under that name. In
// a console block, each line after "$ " is run and must print what follows it, where a line of
// "..." stands for any lines.
func TestDocs(t *testing.T) {
	for _, path := range pages(t) {
		t.Run(strings.TrimPrefix(path, "../../"), func(t *testing.T) {
			t.Parallel()
			page := readPage(t, path)
			if !strings.Contains(page, "```console") {
				return
			}
			if !slices.Contains([]string{"../../README.md", "../../docs/tutorial.md", "../../docs/scenarios.md"}, filepath.ToSlash(path)) {
				suite.Slow(t)
			}
			programs.Need(t, "sh")
			if strings.Contains(strings.ToLower(page), "python") || strings.Contains(page, "grader/course") {
				programs.Need(t, "python3")
			}
			dir := t.TempDir()
			for _, folder := range []string{"scenarios", "expected", "grader"} {
				if !strings.Contains(page, " "+folder) {
					continue
				}
				if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS("../../"+folder)); err != nil {
					t.Fatal(err)
				}
			}
			for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
				if language, title, body := block[1], block[2], block[3]; title != "" {
					if err := writeFile(filepath.Join(dir, title), []byte(body)); err != nil {
						t.Fatal(err)
					}
				} else if language == "console" {
					dir = followConsole(t, dir, body)
				}
			}
		})
	}
}

// followConsole runs a block's commands and returns the folder that they end in.
func followConsole(t *testing.T, dir, block string) string {
	for _, exchange := range strings.Split("\n"+block, "\n$ ")[1:] {
		command, want, _ := strings.Cut(strings.ReplaceAll(exchange, "\\\n", ""), "\n")
		if folder, ok := strings.CutPrefix(command, "cd "); ok {
			dir = filepath.Join(dir, folder)
			continue
		}
		cmd := exec.Command("sh", "-c", strings.Replace(command, "go run ./cmd/coordlab", "coordlab", 1))
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=C")
		got, err := cmd.CombinedOutput()
		if _, exited := err.(*exec.ExitError); err != nil && !exited {
			t.Fatal(err)
		}
		// Output that is left out altogether could hide an error message.
		if !matches(splitLines(want), splitLines(string(got))) || err != nil && strings.TrimSpace(want) == "..." {
			t.Errorf("$ %s\nthe page shows:\n%s\nbut it printed (%v):\n%s", command, want, err, got)
		}
	}
	return dir
}

func splitLines(text string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, "\n")) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}

func matches(want, got []string) bool {
	if len(want) == 0 {
		return len(got) == 0
	}
	if strings.TrimSpace(want[0]) != "..." {
		return len(got) > 0 && want[0] == got[0] && matches(want[1:], got[1:])
	}
	for skip := range len(got) + 1 {
		if matches(want[1:], got[skip:]) {
			return true
		}
	}
	return false
}

func TestDocsLinksLeadSomewhere(t *testing.T) {
	for _, path := range pages(t) {
		prose := inlineCode.ReplaceAllString(fencedBlock.ReplaceAllString(readPage(t, path), ""), "")
		for _, link := range localLink.FindAllStringSubmatch(prose, -1) {
			target, anchor := path, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if anchor != "" && !hasAnchor(readPage(t, target), anchor) {
				t.Errorf("%s: %s has no heading %q", path, target, anchor)
			}
		}
	}
}

func hasAnchor(page, anchor string) bool {
	for _, heading := range headingLine.FindAllStringSubmatch(page, -1) {
		if strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
