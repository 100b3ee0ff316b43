package raftlog

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// drawLogs gives each server a beginning of one history, or else the end of a term that the others left.
func drawLogs(d *spec.Dice, n int) spec.Draft {
	history := spec.Pick(d, []int{1, 3}, []int{1, 1, 3}, []int{1, 3, 3}, []int{1, 3, 4})
	logs := spec.ForEach(n, func(Ref) any { return history[:d.Between(1, len(history))] })
	if d.OneIn(2) {
		logs[d.Process(n)] = slices.Concat(history[:slices.Index(history, 3)], slices.Repeat([]int{2}, d.Between(1, 3)))
	}
	return spec.Draft{"logs": logs}
}

// drawStanding has one server campaign. It may then get a command, or a rival.
func drawStanding(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	script := []spec.Draft{{campaign: order[0]}}
	switch d.IntN(3) {
	case 0:
		script = append(script, spec.Draft{command: order[0], "value": "x", "at": d.Between(2, 5)})
	case 1:
		script = append(script, spec.Draft{campaign: order[1], "at": d.Between(0, 2)})
	}
	return spec.Draft{"script": script}
}

// drawRivals has two servers campaign, with a mistake that lets both win.
func drawRivals(mistake string) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		order := d.Order(n)
		return spec.Draft{"mistake": mistake, "term": d.Between(0, 4), "script": []spec.Draft{{campaign: order[0]}, {campaign: order[1]}}}
	}
}

// drawUsurper has one server commit a command, and another campaign with an older log.
func drawUsurper(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	draft := spec.Draft{"mistake": "no-log-check", "refusals": "silent",
		"script": []spec.Draft{{campaign: order[0]}, {command: order[0], "value": "x"}, {campaign: order[1]}}}
	if d.OneIn(2) {
		draft["mistake"], draft["logs"] = "longest-log", spec.ByProcess{order[1]: []int{1, 1}}
	}
	return draft
}

func practice(*spec.Algorithm) spec.Practice {
	safe := func(name string) spec.Draft { return spec.Draft{"check": []string{name}} }
	return spec.Practice{
		Scenarios: []spec.Generator{
			{Draw: spec.Merge(drawLogs, drawStanding), Sizes: []int{3, 3, 3, 3, 3, 4}},
			spec.Puzzle([]int{3}, safe("election_safety"), drawRivals("votes-twice")),
			spec.Puzzle([]int{3}, spec.Draft{"recoveries": 1, "check": []string{"election_safety"}}, drawRivals("forgets-vote")),
			spec.Puzzle([]int{2, 2, 3}, safe("leader_completeness"), drawUsurper),
		},
		Note: "A log is written as the terms of its entries. A server that times out stands for election. The messages are " +
			"request_vote(term, last index, last term), vote_reply(term, granted), " +
			"append(term, index before, term there, entries, commit index) and append_reply(term, success, index).",
		Asks: []spec.Ask{
			{Fact: "leader", Text: "Who is the last to be elected leader?", Form: "Name a server, or type none.", Null: true},
			{Fact: "votes.*", Text: "Who grants its vote to %v, counting the candidate itself?"},
			{Fact: "logs.*", Text: "What is %v's log at the end?", Form: "List the terms of its entries, oldest first, with commas."},
			{Fact: "committed.*", Text: "How many entries does %v know to be committed at the end?"},
			spec.AskSent,
		},
	}
}
