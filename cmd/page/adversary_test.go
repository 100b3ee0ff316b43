//go:build full

package main

func solvesAPuzzle(b tab) {
	b.visit("#puzzles")
	b.click(".card|Get two processes inside at once", "#choices button|p1 asks", "#choices button|p1 leaves")
	b.shows("#choices", "p2 asks")
	b.lacks(".verdict")
	b.click("#undo")
	b.shows("#choices", "p1 leaves")
	b.click("#choices button|p2 asks")
	b.shows(".verdict", "You have won")
	b.click("#bar a|Puzzles")
	b.shows(".card|Get two processes inside at once", "Solved")
	b.lacks(".card:has(.solved)|Make all three wait")
}

func process(name string) string { return "player [data-node=" + name + "] text" }

func message(from, to string) string {
	return "player #scene [data-from=" + from + "][data-to=" + to + "] text"
}

// choose clicks a part of the picture, and then one of its choices.
func (b tab) choose(part, choice, shown string) {
	b.Helper()
	b.click(part, "dialog button|"+choice)
	b.shows("player #board", shown)
}

func playsAdversary(b tab) {
	b.visit(linkTo(oneRequest) + "&tab=adversary")
	b.choose(process("p1"), "p1 asks to enter", "p1 asks to enter")
	b.choose(message("p1", "p2"), "p2 gets request", "p2 gets request")
	b.click("#undo")
	b.shows("player #board", "p1 asks to enter")
	b.choose(message("p1", "p2"), "cop", "cop")
	b.choose(message("p1", "p3"), "never gets", "LOST")
	b.choose(process("p2"), "p2 CRASHES", "p2 CRASHES")
	b.click("button|Keep as a scenario")
	for _, step := range []string{"duplicate: p1 -> p2", "lose: p1 -> p3", "crash: p2"} {
		b.shows(".cm-content", step)
	}
}

func liesAndFiresTimers(b tab) {
	b.visit("#puzzle=slander")
	b.click(process("p1"))
	b.click("dialog button|timer")
	b.shows(".side", "Undo")

	b.visit(linkTo("algorithm: byzantine\nprocesses: 3\nvalue: v\nexplore: {traitors: 1, values: [u]}") + "&tab=adversary")
	b.click("#choices button|let p1 lie")
	b.choose(message("p1", "p2"), "1:u from p1 (a lie)", "1:u")
}
