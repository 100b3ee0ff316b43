//go:build full

package main

import (
	"fmt"
	"strings"

	"coordlab/lab"
)

func practisesAndReloads(b tab) {
	b.visit("#practice")
	b.click(".card|Mutual exclusion")
	b.shows(".standing", "Question 1 of 10")
	b.click("#skip", "#next")
	b.shows(".standing", "Question 2 of 10")
	b.post("/refresh", object{}, nil)
	b.shows(".standing", "Question 2 of 10")
	b.click("#bar a|Puzzles")
	b.shows(".card|Get two processes inside at once", "Solved")
	b.click("#bar a|Drafts", ".card|From the link")
	b.shows(".cm-content", "script: [{request: p1}]")
}

// The page asks what the program asks, and says the same of each line.
func practisesAsTheProgram(b tab) {
	native, err := lab.NewPractice(lab.PracticeOptions{Topic: "mutex", Seed: 7, Count: 10})
	must(b, err)
	var lines []string
	agrees := func(selector string, part func(lab.PracticeTurn) string, typed ...string) {
		b.Helper()
		lines = append(lines, typed...)
		turn, err := native.After(b.Context(), lines)
		must(b, err)
		want := strings.Join(strings.Fields(strings.ReplaceAll(part(turn), ")", "")), "")
		eventually(b, func() error {
			got := strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(b.texts(selector), ""), ")", "")), "")
			if got != want {
				return fmt.Errorf("after %q the page has\n%s\nand the program\n%s", lines, got, want)
			}
			return nil
		})
	}
	reply := func(t lab.PracticeTurn) string { return t.Reply }
	next := func(t lab.PracticeTurn) string { return t.Next }
	const question = ".standing > :first-child, .question > h2, .question > div:not(.row, .verdict, .prose), .prose > div"

	b.visit("#practice=mutex&seed=7")
	agrees(question, next)
	b.enter("#answer", "<b>what</b>"+enterKey)
	agrees("#reply", reply, "<b>what</b>")
	b.click("#hint")
	agrees("#reply", reply, "hint")
	for !strings.Contains(b.texts(".question h2")[0], "adversary") {
		b.click("#skip")
		agrees("#reply", reply, "skip")
		b.click("#next")
		agrees(question, next)
	}
	b.click("#undo")
	agrees("#reply", reply, "undo")
	b.click("#skip", "#last")
	b.shows(".terminal", "✗")
	b.click("button|Open it in the lab")
	b.shows("player #board", "p1")

	b.visit("#practice=vector-clocks&seed=7")
	b.click("#skip", "#next", "#choices button")
	b.shows("#reply", "STAMPS")

	b.visit("#practice=mutx")
	b.shows(".lead", "did you mean")
}
