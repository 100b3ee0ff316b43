//go:build full

package engine

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
	"coordlab/lab/yamldoc"
)

const course = "../../../../grader/course/"

func zipped(t *testing.T, files folder) []byte {
	data, err := files.zip()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readFolder(t *testing.T, dir string) folder {
	files := folder{}
	err := filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[filepath.ToSlash(path[len(dir)+1:])], err = os.ReadFile(path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// For each assignment of the course, the form must be able to hold a sample student's answers, and
// the check must pass or fail the questions that "coordlab check" does.
func TestTheCourseCanBeDoneInThePage(t *testing.T) {
	programs.Need(t, "python3") // some handouts show a run of the instructor's program
	assignments, _ := filepath.Glob(course + "*/assignment.yaml")
	if len(assignments) == 0 {
		t.Fatal("the course has no assignment")
	}
	for _, assignment := range assignments {
		out := filepath.Join(t.TempDir(), "out")
		if _, err := grader.WriteHandouts(t.Context(), assignment, grader.HandoutOptions{Roster: course + "roster.csv", Out: out}); err != nil {
			t.Fatal(err)
		}
		e, blank := newEngine(t), readFolder(t, filepath.Join(out, "s01"))
		done := maps.Clone(blank)
		maps.Copy(done, readFolder(t, filepath.Join(filepath.Dir(assignment), "submissions", "s01")))

		p, unchecked := paper{zipped(t, blank), map[string]string{}}, 0
		questions := call[homework](t, e, "openHomework", paper{Zip: zipped(t, done)}).Questions
		for _, q := range questions {
			for _, f := range q.Fields {
				if f.Kind != "file" {
					p.Filled[f.Key] = f.Value
				}
			}
			if q.Program {
				unchecked++
			}
		}
		for _, sheet := range []paper{{Zip: p.Zip}, p} { // the sample student has full marks
			findings := call[[]finding](t, e, "checkHomework", sheet)
			if len(findings) != len(questions)-unchecked {
				t.Errorf("%s has the findings %v", assignment, findings)
			}
			for _, f := range findings {
				if f.OK != (sheet.Filled != nil) {
					t.Errorf("%s, with %d fields filled: %+v", assignment, len(sheet.Filled), f)
				}
			}
		}
	}
}

var tiny = folder{publicFile: []byte("questions: [{id: q1, predict: {ask: [a, b]}}, {id: q2, manual: {}}]"), answersFile: []byte("student: '007'")}

func TestAFieldSpoilsNoOther(t *testing.T) {
	const essay = "  One: #1\n\n\"two\" \\ 😀 \t\n- three"
	for typed, want := range map[string]string{
		"0.30": "0.30", "[p1, p2]": "[p1, p2]", "p1: 3, p2: 4": "{p1: 3, p2: 4}", "3:1:u": "3:1:u", "": "",
		"a: (1,0), b: <2,3>": "{a: [1, 0], b: [2, 3]}", "{a: (1,0,0)}": "{a: [1, 0, 0]}", "(1,0)": "(1,0)",
		"[p1": "[p1", "*a": "*a", "1\n---\n2": "1\n---\n2",
	} {
		data := call[[]byte](t, newEngine(t), "packHomework", paper{zipped(t, tiny), map[string]string{"q1 a": typed, "q1 b": "7", "q2": essay}})
		files, err := unzip(data)
		if err != nil {
			t.Fatal(err)
		}
		n, err := yamldoc.Parse("", files[answersFile])
		if err != nil || text(n.Get("q1").Get("a")) != want || text(n.Get("q1").Get("b")) != "7" || text(n.Get("q2")) != essay || text(n.Get("student")) != "007" {
			t.Errorf("with %q, the answers are (%v):\n%s", typed, err, files[answersFile])
		}
	}
}

func TestZips(t *testing.T) {
	plus := func(name string, data []byte) []byte {
		files := maps.Clone(tiny)
		files[name] = data
		return zipped(t, files)
	}
	flipped := zipped(t, tiny)
	flipped[60] ^= 1
	for want, data := range map[string][]byte{
		"damaged":                flipped,
		"not a zip":              nil,
		"is not a handout":       zipped(t, folder{"notes.txt": nil}),
		"2 handouts":             plus("other/"+publicFile, nil),
		"leads out":              plus("../up", nil),
		"limit of 8 MB":          plus("large", make([]byte, mostUnpacked)),
		"answers.yaml:1":         plus(answersFile, []byte("q1: [")),
		"from 1 to 200 question": plus(publicFile, []byte("title: none")),
	} {
		if _, err := readHandout(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	asSaved := folder{`week 3\ana\` + publicFile: tiny[publicFile], `week 3\ana\` + answersFile: tiny[answersFile], "__MACOSX/" + publicFile: nil}
	if h, err := readHandout(zipped(t, asSaved)); err != nil || h.key() != tiny.key() {
		t.Errorf("a zip as Windows and macOS make them is another handout (%v)", err)
	}
}
