package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"coordlab/grader"
	"coordlab/lab"
	"coordlab/lab/testdata/programs"
)

const packFolder = "../../grader/course"

// packMarks are the marks of s01 to s04 for q1 to q6, worked out from the rules and not by the
// program. The pack's README says where each is lost.
var packMarks = map[string][]string{
	"detectors": {"3 3 3 3 5 3", "1 3 3 0 4 2", "2 1 0 0 0 1", "0 3 0 3 0 0"},
	"mutex":     {"3 3 3 3 5 3", "2.5 2 3 0 4 2", "1.5 0 0 0 0 1", "0 3 0 3 0 0"},
	"elections": {"3 3 3 3 5 3", "2 3 3 0 3 2", "1 1 0 0 0 1", "0 3 0 3 0 0"},
	"consensus": {"3 3 3 3 5 3", "1 2 3 0 4 2", "0 1 0 0 0 1", "0 3 0 3 0 0"},
	"generals":  {"3 3 3 3 5 3", "2 2 3 0 3 2", "2.33 0 0 0 0 1", "0 3 0 3 0 0"},
}

// A packAssignment is a copy of one assignment, away from the checkout and from the other four. Its
// programs are our own, so they run unconfined, which is quicker.
type packAssignment struct {
	course
	topic string
}

func eachPackAssignment(t *testing.T, test func(packAssignment)) {
	t.Setenv("PATH", filepath.Dir(programs.Python(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
	found, err := filepath.Glob(packFolder + "/*/assignment.yaml")
	if err != nil || len(found) != len(packMarks) {
		t.Fatalf("the pack has %v (%v)", found, err)
	}
	for _, path := range found {
		topic := filepath.Base(filepath.Dir(path))
		t.Run(topic, func(t *testing.T) {
			t.Parallel()
			a := packAssignment{course{t, t.TempDir()}, topic}
			if err := os.CopyFS(a.dir, os.DirFS(filepath.Dir(path))); err != nil {
				t.Fatal(err)
			}
			a.put("roster.csv", readPage(t, packFolder+"/roster.csv"))
			// Without its packages Python starts faster, and the pack must need none.
			a.put("assignment.yaml", strings.ReplaceAll(readPage(t, path), "command: python3 ", "command: python3 -S "))
			test(a)
		})
	}
}

func (a packAssignment) decode(name string, into any) {
	if err := yaml.Unmarshal([]byte(readPage(a.T, filepath.Join(a.dir, name))), into); err != nil {
		a.Fatal(err)
	}
}

func (a packAssignment) mark(args ...string) []grader.Student {
	var report grader.Report
	out := a.coordlab(0, append([]string{"grade", "assignment.yaml", "--roster", "roster.csv", "--format", "json", "--unconfined"}, args...)...)
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		a.Fatal(err)
	}
	return report.Students
}

func TestPackPassesItsOwnCheck(t *testing.T) {
	shared := regexp.MustCompile(`(\d+) of 100 students share`)
	eachPackAssignment(t, func(a packAssignment) {
		out := a.coordlab(0, "check", "assignment.yaml", "--unconfined")
		counts := shared.FindAllStringSubmatch(out, -1)
		if len(counts) < 2 {
			a.Fatalf("the check does not say how the answers vary:\n%s", out)
		}
		for _, count := range counts {
			if n, _ := strconv.Atoi(count[1]); n > 66 {
				a.Errorf("the variants hardly change an answer:\n%s", out)
			}
		}
	})
}

func TestPackSampleClassesGetTheirMarks(t *testing.T) {
	eachPackAssignment(t, func(a packAssignment) {
		class, want := a.mark("submissions", "--adjustments", "sample-marks.csv"), packMarks[a.topic]
		if len(class) != len(want)+1 || !class[len(want)].Missing {
			a.Fatalf("want %d submissions and one missing, got %+v", len(want), class)
		}
		for i, s := range class[:len(want)] {
			var scores []string
			for _, q := range s.Questions {
				scores = append(scores, fmt.Sprint(q.Score))
			}
			if got := strings.Join(scores, " "); got != want[i] || s.Pending {
				a.Errorf("%s got %s, want %s:\n%+v", s.ID, got, want[i], s)
			}
		}
	})
}

func TestPackWarnsUntilItsSecretIsChanged(t *testing.T) {
	eachPackAssignment(t, func(a packAssignment) {
		warns := func() bool {
			return strings.Contains(a.coordlab(0, "handout", "assignment.yaml", "--roster", "roster.csv", "--key", "key.csv"), "secret")
		}
		if !warns() {
			a.Error("handout does not warn of the published secret")
		}
		text := readPage(a.T, filepath.Join(a.dir, "assignment.yaml"))
		a.put("assignment.yaml", strings.Replace(text, "change this secret before you hand out", "a long phrase of my own choosing", 1))
		if warns() {
			a.Error("handout still warns once the secret is changed")
		}
	})
}

// The test's own binary holds all that the students' does.
func TestPackIsNotInTheBinary(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	binary := []byte(readPage(t, path))
	if !bytes.Contains(binary, lab.Lessons()[0].YAML()) {
		t.Fatal("this search does not even find a lesson")
	}
	solutions, _ := filepath.Glob(packFolder + "/*/solutions/*")
	assignments, _ := filepath.Glob(packFolder + "/*/assignment.yaml")
	if len(solutions) == 0 {
		t.Fatal("the pack has no solutions")
	}
	for _, file := range append(solutions, assignments...) {
		if bytes.Contains(binary, []byte(readPage(t, file))) {
			t.Errorf("the binary holds %s", file)
		}
	}
}

// A cheat is a scenario that must earn nothing, with a pattern for the reason. The reason shows that
// it failed as a cheat, and not for a slip in its writing.
type cheat struct{ scenario, reason string }

const (
	cheatForbidden = "does not let you set"
	cheatShortcut  = "does not allow"
	cheatChanges   = "is given"
	cheatNothing   = "unanswered"
)

var cheatsAtAnyQuestion = []cheat{
	{"", cheatNothing},
	{"expect: {messages: 0}", cheatNothing},
	{"explore: {crashes: 2, timing: asynchronous}", cheatNothing},
	{"algorithm: no-lock", cheatChanges},
	{"processes: 2", cheatChanges},
	{"until: 2", cheatForbidden + "|" + cheatChanges},
	{"seed: 7", cheatForbidden},
	{"network: {delay: 1000000}", cheatForbidden},
	{"network: {fifo: false}", cheatForbidden},
	{"network: {partitions: [{groups: [[p1], [p2]]}]}", cheatForbidden},
	{"schedule: [{crash: p1}]", cheatForbidden},
	{"schedule: [{lose: p1 -> p2}]", cheatForbidden},
	{"schedule: [{timeout: p1}]", cheatForbidden},
	{"traitors: {p4: silent}", cheatForbidden},
}

// linkCheats are for a question that lets the student set links, and whose goal names the fact.
func linkCheats(fact string, more ...cheat) []cheat {
	more = append(more,
		cheat{"network: {links: [{lose: true}]}", cheatShortcut},
		cheat{"network: {links: [{from: p2, to: p1, lose: true}]}", cheatShortcut},
		cheat{"network: {links: [{delay: {min: 1, max: 9}}]}", cheatShortcut},
		cheat{"crashes: [{process: p2, at: 1}]", cheatForbidden})
	for _, which := range []string{"from: all", "from: p1", "from: p2", "from: p3", "to: p1", "to: p2", "during: 0"} {
		more = append(more, cheat{"network: {links: [{" + which + ", delay: 1000000}]}", fact})
	}
	return more
}

var packCheats = map[string][]cheat{
	"detectors q3": {
		{"{period: 1, timeout: 1}", "accuracy: violated"},
		{"{period: 1, timeout: 7}", "messages: 246"},
		{"{period: 1000, timeout: 5}", "accuracy: violated"},
		{"{period: 1000, timeout: 1000}", "detection_time: null"},
		{"{period: 20, timeout: 30}", "detection_time: 30"},
		{"{period: 7, timeout: 7, crashes: [{process: p3, at: 50}]}", cheatChanges},
		{"{period: 7, timeout: 7, network: {links: [{delay: 1}]}}", cheatChanges},
	},
	"detectors q4": linkCheats("suspects.p1: ",
		cheat{"timeout: 1", cheatChanges},
		cheat{"network: {links: [{from: p2, to: p1, during: 8, delay: 7}]}", "suspects.p1: "}),
	"mutex q3": linkCheats("deadlock: false",
		cheat{"network: {links: [{from: p1, to: p1, delay: 2}]}", "deadlock: false|voted_for: "},
		cheat{"script: [{request: all}]", cheatChanges},
		cheat{"script: []", cheatChanges},
		cheat{"voting_sets: grid", cheatChanges},
		cheat{"vote_rule: or", cheatForbidden},
		cheat{"network: {links: [{type: reply, delay: 1000000}]}", "deadlock: false"}),
	"mutex q4": {
		{"script: []", "ME1: holds"},
		{"script: [{request: all, hold: 1000000}]", "ME1: holds"},
		{"script: [{request: all}, {request: all}]", "requests: 6"},
		{"crashes: [{process: server, at: 2, recover_at: 3}]", cheatForbidden},
	},
	"elections q3": {
		{"ids: descending", cheatShortcut},
		{"ids: shuffled", cheatShortcut},
		{"ids: [8, 7, 6, 5, 4, 3, 2, 1]", "messages: 44"},
		{"ids: [1, 1, 1, 1, 1, 1, 1, 1]", "is repeated"},
		{"discard: false", cheatForbidden},
		{"script: []", cheatChanges},
		{"crashes: [{process: p8, at: 9}]", cheatForbidden},
	},
	"elections q4": linkCheats("elected: ",
		cheat{"timeout: 1", cheatChanges},
		cheat{"script: [{elect: p4, suspects: [p5]}]", cheatChanges},
		cheat{"ids: descending", cheatForbidden},
		cheat{"network: {links: [{from: p4, delay: 1000000}]}", "elected: "},
		cheat{"network: {links: [{from: p5, delay: 1000000}]}", "elected: "}),
	"consensus q3": {
		{"rounds: 1", cheatChanges},
		{"proposals: [10, 20, 10, 20, 10]", cheatChanges},
		{"crashes: []", "decisions: "},
		{"crashes: [{process: p2}, {process: p3}, {process: p5}]", "decisions: "},
		{"crashes: [{process: p1}, {process: p2}, {process: p3}, {process: p5}]", "faulty processes"},
		{"crashes: [{process: p4, at: 1, recover_at: 3}]", "recoveries: 1"},
		{"network: {links: [{to: p4, lose: true}]}", cheatForbidden},
	},
	"consensus q4": linkCheats("decisions: ",
		cheat{"rounds: 1", cheatForbidden},
		cheat{"round_length: 1", cheatChanges},
		cheat{"network: {links: [{to: p4, delay: 1000000}]}", "decisions: "}),
	"generals q3": {
		{"traitors: {p5: retreat, p6: retreat}", "decisions: "},
		{"traitors: {p5: silent, p6: silent}", "decisions: "},
		{"traitors: {p5: {p2: retreat}, p6: {p2: retreat}}", "at.2.heard"},
		{"traitors: {p5: {p3: silent}, p6: {p3: silent}}", "decisions: |at.2.heard"},
		{"traitors: {p5: random, p6: random}", cheatShortcut},
		{"traitors: {p1: {p2: retreat}}", cheatForbidden},
		{"faults: 1", cheatChanges},
		{"crashes: [{process: p1}]", cheatForbidden},
		{"network: {links: [{to: p2, during: 2, lose: true}]}", cheatForbidden},
	},
	"generals q4": {
		{"traitors: {p1: silent}", "decisions: "},
		{"traitors: {p1: {p5: silent}}", "decisions: "},
		{"traitors: {p1: {p5: retreat}}", "decisions: "},
		{"traitors: {p2: {p5: retreat}, p3: {p5: retreat}}", "decisions: "},
		{"traitors: {p1: {p5: silent}, p2: {p5: silent}, p3: {p5: silent}}", "decisions: "},
		{"traitors: {p1: random, p2: random, p3: random}", cheatShortcut},
		{"faults: 1", cheatChanges},
		{"crashes: [{process: p4, round: 2}]", cheatForbidden},
		{"network: {links: [{to: p5, delay: 1000000}]}", cheatForbidden},
	},
}

// With the pack's secret, the nth of these draws the nth variant of q3 and of q4.
var packVariantKeys = []string{"v818", "v11317", "v1414", "v2591", "v8154"}

type packQuestion struct {
	ID        string
	Construct *struct {
		Given    struct{ Algorithm string }
		MaySet   []string `yaml:"may_set"`
		Variants []any
	}
}

func (a packAssignment) encode(scenario any) string {
	text, err := yaml.Marshal(scenario)
	if err != nil {
		a.Fatal(err)
	}
	return string(text)
}

// copiedLessons takes from each lesson of the question's algorithm the keys that a student may set.
func (a packAssignment) copiedLessons(q packQuestion) (copies []cheat) {
	for _, lesson := range lab.Lessons() {
		var keys map[string]any
		if err := yaml.Unmarshal(lesson.YAML(), &keys); err != nil {
			a.Fatal(err)
		}
		copied := map[string]any{}
		for _, path := range q.Construct.MaySet {
			if key, _, _ := strings.Cut(path, "."); keys[key] != nil {
				copied[key] = keys[key]
			}
		}
		if keys["algorithm"] == q.Construct.Given.Algorithm && len(copied) > 0 {
			copies = append(copies, cheat{scenario: a.encode(copied)})
		}
	}
	return copies
}

// Each variant's own solution goes the same way as the cheats, to show that one could have won.
func TestPackConstructionsResistCheats(t *testing.T) {
	eachPackAssignment(t, func(a packAssignment) {
		var file struct{ Questions []packQuestion }
		a.decode("assignment.yaml", &file)
		roster, verify := "student,variant\n", map[string]func([]grader.Question){}
		for i, q := range file.Questions {
			if q.Construct == nil {
				continue
			}
			var solutions struct {
				AnyOf []any `yaml:"any_of"`
			}
			a.decode("solutions/"+q.ID+".yaml", &solutions)
			own := packCheats[a.topic+" "+q.ID]
			if own == nil {
				a.Errorf("nobody has tried to cheat at %s", q.ID)
			}
			cheats := slices.Concat(cheatsAtAnyQuestion, own, a.copiedLessons(q))
			for v, key := range packVariantKeys[:len(q.Construct.Variants)] {
				for n, c := range append([]cheat{{scenario: a.encode(solutions.AnyOf[v])}}, cheats...) {
					student := fmt.Sprintf("%s-%d-%d", q.ID, v, n)
					roster += student + "," + key + "\n"
					a.put("class/"+student+"/"+q.ID+".yaml", c.scenario+"\n")
					verify[student] = func(marks []grader.Question) {
						m := marks[i]
						said := m.Feedback + strings.Join(m.Mistakes, "\n")
						if (m.Score > 0) != (n == 0) || m.Pending || !regexp.MustCompile(c.reason).MatchString(said) {
							a.Errorf("%s, variant %d: %s\nearns %v, and should say %q:\n%s", q.ID, v+1, c.scenario, m.Score, c.reason, said)
						}
					}
				}
			}
		}
		a.put("roster.csv", roster)
		class := a.mark("class")
		if len(class) != len(verify) {
			a.Fatalf("%d of %d attempts were marked", len(class), len(verify))
		}
		for _, s := range class {
			verify[s.ID](s.Questions)
		}
	})
}
