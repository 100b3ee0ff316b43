package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"coordlab/grader"
	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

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
	"replication q3": linkCheats("reads.p.: ", cheat{"mistake: acknowledges-early", cheatForbidden}),
	"replication q4": {
		{"logs: {p1: [1, 1], p2: [1, 2, 2], p3: [1, 3], p4: [1, 3], p5: [1, 3]}", cheatForbidden},
		{"mistake: no-log-check", cheatForbidden},
		{"{script: [{campaign: all}], crashes: [{process: p1}, {process: p2}]}", "logs: "},
	},
	"commit q3": {
		{"crashes: [{process: coordinator, at: 1}]", "blocked: "},
		{"crashes: [{process: coordinator, at: 2, reaches: [p1, p2]}]", "blocked: "},
		{"votes: {p2: no}", cheatForbidden},
		{"network: {links: [{type: do_commit, to: [p2, p4], lose: true}]}", cheatForbidden},
	},
	"commit q4": {
		{"network: {links: [{type: accept, lose: true}]}", "sent.accepted is 3"},
		{"network: {links: [{type: accepted, lose: true}]}", `chosen is \[X\]`},
		{"mistake: ignores-accepted", cheatForbidden},
	},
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
	"mutex q8": {
		{"script: [{request: all}]", "timestamps: "},
		{"clocks: [5, 0, 5, 0, 3]", cheatForbidden},
		{"schedule: [{request: p2}]", cheatForbidden},
	},
	"elections q8": {
		{"ids: descending", cheatShortcut},
		{"ids: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]", "received: "},
		{"discard: false", cheatForbidden},
	},
	"generals q8": {
		{"traitors: {p1: retreat, p8: attack, p9: attack}", "decisions: "},
		{"traitors: {p1: random, p8: random, p9: random}", cheatShortcut},
		{"traitors: {p2: retreat}", cheatForbidden},
		{"default: retreat", cheatForbidden},
	},
	"time q3": {
		{"arrows: [c -> d, f -> g]", "stamps."},
		{"mistake: no-max", cheatForbidden},
	},
	"time q4": {
		{"network: {links: [{type: transfer, lose: true}]}", cheatShortcut},
		{"balances: [0, 8, 8]", cheatChanges},
	},
	"multicast q3": {
		{"script: [{multicast: p1, value: answer}, {multicast: p1, value: question}]", "causal_order: holds"},
		{"network: {links: [{from: p1, lose: true}]}", cheatShortcut},
	},
	"multicast q4": {
		{"script: [{multicast: p1, value: a}, {multicast: p2, value: b}]", "delivered: "},
		{"network: {links: [{delay: {min: 1, max: 9}}]}", cheatShortcut},
		{"crashes: [{process: p2, at: 1}]", cheatForbidden},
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

// With the pack's secret, the nth of these draws the nth variant of q3, q4 and q8.
var packVariantKeys = []string{"v33099", "v38851", "v8355", "v77257", "v53672"}

type packQuestion struct {
	ID        string
	Construct *struct {
		Given    struct{ Algorithm string }
		MaySet   []string `yaml:"may_set"`
		Variants []any
	}
}

func (a packAssignment) decode(name string, into any) {
	if err := yaml.Unmarshal([]byte(readPage(a.T, filepath.Join(a.dir, name))), into); err != nil {
		a.Fatal(err)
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
	suite.Slow(t)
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
