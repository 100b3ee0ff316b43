package mutex

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// drawRace has two or three ask at about the same time.
func drawRace(d *spec.Dice, n int) spec.Draft {
	askers := d.Order(n)[:d.Between(2, min(n, 3))]
	script := Mapped(askers, func(p Ref) spec.Draft { return asking(p, d.Between(0, 2), d.Between(1, 3)) })
	return spec.Draft{"script": script}
}

func drawSmallClocks(d *spec.Dice, n int) spec.Draft {
	return spec.Draft{"clocks": spec.ForEach(n, func(Ref) any { return spec.Pick(d, 0, 0, 2, 3, 7, 10, 14) })}
}

// drawGossiped has one process ask, and then tell another, which asks too.
func drawGossiped(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	return spec.Draft{"script": []spec.Draft{{"request": order[0]}, {"send": order[0], "to": order[1]}, {"request": order[1]}}}
}

func practice(a *spec.Algorithm) spec.Practice {
	var keys []spec.Draw
	for _, key := range a.Keys {
		if draw, ok := map[string]spec.Draw{"clocks": drawSmallClocks, "token": spec.AnyProcess("token")}[key.Name]; ok {
			keys = append(keys, draw)
		}
	}
	with := func(parts ...spec.Draw) spec.Draw { return spec.Merge(slices.Concat(keys, parts)...) }
	allServed := func(r *Run) bool { return r.Waiting().Empty() }
	p := spec.Practice{Asks: []spec.Ask{
		{Fact: "entry_order", Text: "In what order do the processes enter the critical section?"},
		{Fact: "entry_times", Text: "At which tick is each entry to the critical section?"},
		{Fact: "client_delay", Text: "For each entry in turn, how many ticks pass from the request to the entry?", When: allServed},
		{Fact: "counter", Text: "A counter starts at 0. Each thread reads it on entering, and writes that plus 1 on leaving. What is it at the end?",
			When: func(r *Run) bool { return a.Name == "no-lock" }},
		{Fact: "timestamps.*", Text: "What is the Lamport time of %v's request?"},
		{Fact: "state.*.clock", Text: "What is %v's Lamport clock at the end?"},
		{Fact: "at.*.waiting", Text: "At the end of tick %v, who has asked and is still waiting to enter?"},
		{Fact: "at.*.state.*.voted_for", Text: "At the end of tick %v, who has %v's vote?", Form: "Name a process, or type none.", Null: true},
	}}
	if a.Shared {
		p.Scenarios = []spec.Generator{{Draw: drawRace, Sizes: []int{2, 3, 3}}}
		return p
	}
	p.Scenarios = []spec.Generator{{Draw: with(drawRace, spec.SlowLink), Sizes: []int{2, 3, 3, 3, 3, 4}}}
	if a.Name != "token-ring" { // its token never stops
		p.Asks = append(p.Asks, spec.AskMessages)
	}
	if slices.Contains(a.Unpromised, "ME3") {
		p.Scenarios = append(p.Scenarios, spec.Puzzle([]int{2, 3, 3}, spec.Draft{"check": []string{"ME3"}}, with(drawGossiped)))
	}
	if slices.Contains(a.Unpromised, "ME2") {
		p.Scenarios = append(p.Scenarios, spec.Puzzle([]int{2, 3, 3}, spec.Draft{"check": []string{"ME2"}}, drawVotingSets, drawEach(3, 1)))
	}
	return p
}
