//go:build full

package main

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"coordlab/grader"
)

// Ana's answers follow from the rules. Each of two requests costs 2(3−1) messages, and the lower id
// wins a tie. A request that is made 5 ticks later is served later.
const assignmentText = `title: Week 3
questions:
  - {id: q1, points: 2, prompt: "Who goes first?", predict: {ask: [messages, entry_order],
     scenario: {algorithm: ricart-agrawala, processes: 3, script: [{request: [p3, p2]}]}}}
  - {id: q2, points: 3, construct: {given: {algorithm: central-server, processes: 2}, may_set: [script], goal: {entry_order: [p2, p1]}}}
  - {id: q3, points: 1, manual: {}}
  - {id: q4, points: 4, implement: {file: mine.py, command: python3 mine.py, checks: [{run: central-server}]}}
`

const (
	construction = "algorithm: central-server\nprocesses: 2\nscript: [{request: p2}, {at: 5, request: p1}]"
	essay        = "It is #1: \"safe\", and"
)

func writeTemp(b tab, name string, data []byte) string {
	path := filepath.Join(b.TempDir(), name)
	must(b, os.WriteFile(path, data, 0o644))
	return path
}

// handOut writes an assignment, and zips the folder that Ana gets.
func handOut(b tab, text string) (assignment string, zipped []byte) {
	assignment, out := writeTemp(b, "assignment.yaml", []byte(text)), filepath.Join(b.TempDir(), "handouts")
	_, err := grader.WriteHandouts(b.Context(), assignment, grader.HandoutOptions{Roster: writeTemp(b, "roster.csv", []byte("student\nana\n")), Out: out})
	must(b, err)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	must(b, archive.AddFS(os.DirFS(out)))
	must(b, archive.Close())
	return assignment, data.Bytes()
}

func (b tab) openZip(zipped []byte) {
	b.Helper()
	b.visit("#homework")
	b.enter("input[type=file]", writeTemp(b, "week3.zip", zipped))
}

func checksHomework(b tab) {
	_, zipped := handOut(b, assignmentText)
	b.openZip(zipped)
	b.shows("[data-question=q1]", "Who goes first?")
	b.shows("[data-question=q4]", "coordlab check")
	b.enter("[name='q1 messages']", "8")
	b.enter("[name='q1 entry_order']", "[p2, p3")
	b.click("#check")
	b.shows("#checked", "Look again at q1, q2, q3. Not checked here: q4.")
	b.shows("[data-question=q1] .finding", "messages: answered")
	b.shows("[data-question=q1] .finding", "entry_order: this cannot be read")

	b.enter("[name='q1 entry_order']", endKey+"]")
	b.rewrite(construction)
	b.enter("[name=q3]", essay)
	b.click("button|Show the run")
	b.shows("player #link", "Step 0 of")
	b.click("#check")
	b.shows("#checked", "No problem found")
}

// handsIn goes on from checksHomework, whose answers have been stored.
func handsIn(b tab) {
	assignment, _ := handOut(b, assignmentText)
	b.visit("#homework")
	b.click(".card|Week 3")
	b.shows("[name=q3]", essay)
	b.click("#hand-in")
	handedIn := writeTemp(b, "ana.zip", b.downloaded("ana.zip"))
	results, err := grader.Grade(b.Context(), assignment, filepath.Dir(handedIn), grader.GradeOptions{Unconfined: true})
	must(b, err)
	marks := results.Students[0].Questions
	if marks[0].Score != 2 || marks[1].Score != 3 {
		b.Errorf("the marks are %+v", marks[:2])
	}

	// The zip is a handout too, with its answers in it.
	b.visit("#homework")
	b.enter("input[type=file]", handedIn)
	b.shows("[name=q3]", essay)
	b.shows(".cm-content", strings.Split(construction, "\n")[2])
}
